#pragma once

#include <span>

#include "common/embedded_file.hpp"
#include "server/net/http.hpp"

namespace tiptoe {

/// The bundled client, with a .gz twin of each file. Only the program itself links it.
std::span<const EmbeddedFile> web_files();

namespace serve {

/// One file, compressed if the caller takes that, or 304 if the caller has it already.
net::Response file_response(std::span<const EmbeddedFile> files, std::string_view name,
                            const net::Request& request);

/// What the server writes into the head of a page, as HTML.
struct PageHead {
  std::string title;
  std::string tags;
};

/// The same for a page.
net::Response page_response(std::span<const EmbeddedFile> files, std::string_view name,
                            const PageHead& head, const net::Request& request);

/// `response` with this body, or as 304 if the caller has the body already.
net::Response tagged_response(net::Response response, std::string_view body,
                              std::string_view sha256, const net::Request& request);

}  // namespace serve
}  // namespace tiptoe
