#include "server/live/serve/web_files.hpp"

#include <algorithm>
#include <array>

#include "config/files/files.hpp"

namespace tiptoe::serve {
namespace {

std::string_view content_type_of(std::string_view name) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{".html", "text/html; charset=utf-8"},
       {".js", "text/javascript; charset=utf-8"},
       {".css", "text/css; charset=utf-8"},
       {".txt", "text/plain; charset=utf-8"},
       {".json", "application/json"},
       {".webmanifest", "application/manifest+json"},
       {".svg", "image/svg+xml"},
       {".png", "image/png"}});
  for (const auto& [ending, type] : types) {
    if (name.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

net::Response tagged_response(net::Response response, std::string_view body,
                              std::string_view sha256, const net::Request& request) {
  const std::string tag = '"' + std::string(sha256.substr(0, 32)) + '"';
  response.headers["ETag"] = tag;
  response.headers["Cache-Control"] = "no-cache";
  if (request.header("if-none-match").find(tag) != std::string_view::npos) {
    response.status = 304;
  } else {
    response.body = body;
  }
  return response;
}

net::Response file_response(std::span<const EmbeddedFile> files, std::string_view name,
                            const net::Request& request) {
  auto file = std::ranges::find(files, name, &EmbeddedFile::path);
  if (file == files.end()) return net::error_response(404, "There is nothing at this address.");

  net::Response response{.content_type = std::string(content_type_of(name)),
                         .headers = {{"Vary", "Accept-Encoding"}}};
  const std::string twin_name = std::string(name) + ".gz";
  const auto twin = std::ranges::find(files, std::string_view(twin_name), &EmbeddedFile::path);
  if (twin != files.end() && request.accepts_gzip()) {
    file = twin;
    response.headers["Content-Encoding"] = "gzip";
  }
  return tagged_response(std::move(response), file->bytes, file->sha256, request);
}

net::Response page_response(std::span<const EmbeddedFile> files, std::string_view name,
                            const PageHead& head, const net::Request& request) {
  const auto file = std::ranges::find(files, name, &EmbeddedFile::path);
  const std::size_t head_end =
      file == files.end() ? std::string::npos : file->bytes.find("</head>");
  if (head_end == std::string::npos) return file_response(files, name, request);
  std::string page = std::string(file->bytes).insert(head_end, head.tags);
  constexpr std::string_view usual_title = "<title>Tiptoe</title>";
  if (const std::size_t at = page.find(usual_title); at != std::string::npos)
    page.replace(at, usual_title.size(), "<title>" + head.title + "</title>");
  return tagged_response({.content_type = std::string(content_type_of(name))}, page,
                         config::sha256_hex(page), request);
}

}  // namespace tiptoe::serve
