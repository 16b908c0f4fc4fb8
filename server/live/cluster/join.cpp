#include <cctype>
#include <csignal>

#include "config/files/files.hpp"
#include "server/base/log.hpp"
#include "server/live/cluster/node.hpp"

namespace tiptoe::cluster {
namespace {

constexpr std::string_view id_file = "node";

std::string remembered_id(const std::filesystem::path& data_folder) {
  constexpr std::size_t max_bytes = 16;
  const std::string id =
      config::read_file(data_folder / id_file, max_bytes).value_or("").substr(0, 1);
  return !id.empty() && std::isalnum(static_cast<unsigned char>(id[0])) != 0 ? id : "";
}

}  // namespace

void remember_id(const std::filesystem::path& data_folder, const std::string& id) {
  if (id == remembered_id(data_folder)) return;
  if (const auto written = config::write_file_atomically(data_folder / id_file, id + "\n");
      !written) {
    log::warning("the node's id will not be remembered: {}", written.error().message);
  }
}

Started<Membership> join(std::string_view redis_url, std::string wanted_id,
                         const std::filesystem::path& data_folder) {
  const Result<RedisUrl> url = RedisUrl::parse(redis_url);
  if (!url) return tl::unexpected(url.error());
  // hiredis writes with write(2), which raises it on a connection that Redis has closed.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

  if (wanted_id.empty()) wanted_id = remembered_id(data_folder);
  auto lease = Lease::claim(*url, wanted_id);
  if (!lease) return tl::unexpected(lease.error());
  log::info("joined the cluster at {} as node {}", url->address(), (*lease)->id());
  return Membership{*url, std::move(*lease)};
}

}  // namespace tiptoe::cluster
