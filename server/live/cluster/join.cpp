#include <cctype>
#include <csignal>

#include "config/files/files.hpp"
#include "server/base/log.hpp"
#include "server/live/cluster/node.hpp"

namespace tiptoe::cluster {
namespace {

std::string remembered_id(const std::filesystem::path& file) {
  constexpr std::size_t max_bytes = 16;
  const std::string id = config::read_file(file, max_bytes).value_or("").substr(0, 1);
  return !id.empty() && std::isalnum(static_cast<unsigned char>(id[0])) != 0 ? id : "";
}

void remember_id(const std::filesystem::path& file, const std::string& id) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
  if (const auto written = config::write_file_atomically(file, id + "\n"); !written) {
    log::warning("the node's id will not be remembered: {}", written.error().message);
  }
}

}  // namespace

Result<Membership> join(std::string_view redis_url, std::string wanted_id,
                        const std::filesystem::path& data_folder) {
  const Result<RedisUrl> url = RedisUrl::parse(redis_url);
  if (!url) return tl::unexpected(url.error());
  // hiredis writes with write(2), which raises it on a connection that Redis has closed.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

  const std::filesystem::path id_file = data_folder / "node";
  const std::string last_id = remembered_id(id_file);
  if (wanted_id.empty()) wanted_id = last_id;
  auto lease = Lease::claim(*url, wanted_id);
  if (!lease) return tl::unexpected(lease.error());
  const std::string id = (*lease)->id();
  if (id != last_id) remember_id(id_file, id);
  log::info("joined the cluster at {} as node {}", url->address(), id);
  return Membership{*url, std::move(*lease)};
}

}  // namespace tiptoe::cluster
