#include "server/live/cluster/overview.hpp"

#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "server/live/cluster/node.hpp"
#include "server/live/cluster/result_text.hpp"

namespace tiptoe::cluster {
namespace {

net::Response overview_response(const nlohmann::json& node, const Outlook& outlook,
                                const nlohmann::json& totals) {
  auto nodes = nlohmann::json::array();
  for (const Report& report : outlook.nodes) nodes.push_back(nlohmann::json::parse(report.json()));
  const auto& problem = outlook.lease_problem ? outlook.lease_problem : outlook.results_problem;
  const nlohmann::json body{{"node", node},
                            {"nodes", nodes},
                            {"differences", outlook.differences},
                            {"problem", problem ? nlohmann::json(*problem) : nlohmann::json()},
                            {"totals", totals}};
  return net::json_response(200, config::one_line(body));
}

}  // namespace

void mount_overview(net::Router& admin_routes, Node* node) {
  admin_routes.add(
      "GET", "/api/admin/cluster", [node](const net::Request&, const net::Reply& reply) {
        if (node == nullptr) return reply(overview_response(nullptr, {}, nullptr));
        node->totals([id = node->id(), outlook = node->outlook(), reply](const auto& totals) {
          reply(overview_response(
              id, outlook,
              totals ? nlohmann::json::parse(totals_text(*totals)) : nlohmann::json()));
        });
      });
}

}  // namespace tiptoe::cluster
