#pragma once

#include "server/net/http.hpp"

namespace tiptoe::net {

/// Gzips a page or a JSON reply that was made for this request, if the caller takes that.
void compress_text(Response& response, bool accepts_gzip);

}  // namespace tiptoe::net
