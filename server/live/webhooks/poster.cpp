#include "server/live/webhooks/poster.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

namespace tiptoe::webhooks {
namespace {

using Transfer = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;
using HeaderList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

std::size_t discard_body(char* /*bytes*/, std::size_t size, std::size_t count, void* /*user*/) {
  return size * count;
}

HeaderList headers_for(const Message& message) {
  curl_slist* list = curl_slist_append(nullptr, "Content-Type: application/json");
  if (!message.signature.empty())
    list = curl_slist_append(list, ("X-Tiptoe-Signature: " + message.signature).c_str());
  return {list, curl_slist_free_all};
}

/// Nothing if it was stopped first.
std::optional<CURLcode> carry_out(CURLM* transfers, CURL* transfer, const std::stop_token& stop) {
  const std::stop_callback wake(stop, [transfers] { curl_multi_wakeup(transfers); });
  curl_multi_add_handle(transfers, transfer);
  int running = 1;
  while (curl_multi_perform(transfers, &running) == CURLM_OK && running > 0 &&
         !stop.stop_requested()) {
    curl_multi_poll(transfers, nullptr, 0, 1000, nullptr);
  }
  int left = 0;
  const CURLMsg* done = curl_multi_info_read(transfers, &left);
  const auto code = done == nullptr ? std::nullopt : std::optional(done->data.result);
  curl_multi_remove_handle(transfers, transfer);
  return code;
}

Receipt receipt_of(CURL* transfer, CURLcode code) {
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &retry_after);
  // A status stands even if its body never ends. libcurl's fuller message would name the host.
  if (status < 200) return {curl_easy_strerror(code), true};
  if (status < 300) return {};
  return {fmt::format("the receiver answered {}", status),
          status == 408 || status == 429 || status >= 500, std::chrono::seconds(retry_after)};
}

}  // namespace

Poster::Poster() {
  curl_global_init(CURL_GLOBAL_DEFAULT);
  transfers_ = {curl_multi_init(), curl_multi_cleanup};
}

Receipt Poster::post(const std::string& url, const Message& message,
                     std::chrono::milliseconds patience, const std::stop_token& stop) {
  const HeaderList headers = headers_for(message);
  const Transfer transfer(curl_easy_init(), curl_easy_cleanup);
  CURL* easy = transfer.get();
  curl_easy_setopt(easy, CURLOPT_URL, url.c_str());
  curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(easy, CURLOPT_USERAGENT, "Tiptoe/" TIPTOE_VERSION);
  curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(easy, CURLOPT_POSTFIELDS, message.body.c_str());
  curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, discard_body);
  curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, static_cast<long>(patience.count()));
  curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);  // Or giving up would wait for a silent DNS.
  const std::optional<CURLcode> code = carry_out(transfers_.get(), easy, stop);
  return code ? receipt_of(easy, *code) : Receipt{"the server is stopping"};
}

}  // namespace tiptoe::webhooks
