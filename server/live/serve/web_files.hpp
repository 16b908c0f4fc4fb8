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

/// The same for a page, with `tags` at the end of its head. With them it is not compressed.
net::Response page_response(std::span<const EmbeddedFile> files, std::string_view name,
                            std::string_view tags, const net::Request& request);

}  // namespace serve
}  // namespace tiptoe
