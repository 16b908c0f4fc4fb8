import { el } from "../ui/dom";
import { call, session } from "./api";
import { poll } from "./poll";
import type { Cluster, NodeReport } from "./replies";
import { bar, card, quiet, redrawer, table, toast, type Content, type View } from "./widgets";

/** Also keeps the page with the node that answered, which is another once the chosen one is down. */
export async function fetchCluster(): Promise<Cluster> {
  const asked = session.node();
  const cluster = await call<Cluster>("GET", "cluster");
  if (session.node() === asked) session.setNode(cluster.node ?? "");
  return cluster;
}

/** Whether the proxy leads to that node. At a node's own address, no other can be reached. */
export async function canReach(node: string): Promise<boolean> {
  return (await call<Cluster>("GET", "cluster", undefined, node)).node === node;
}

async function manage(node: string): Promise<void> {
  if (!(await canReach(node).catch(() => false))) {
    return toast(`Node ${node} cannot be reached from this address.`, true);
  }
  session.setNode(node);
  location.hash = "#overview";
}

function nodeRow(report: NodeReport, shown: string): Content[] {
  const label = `Manage node ${report.node}`;
  const onclick = () => manage(report.node);
  return [
    el("span", { class: "code" }, report.node),
    report.draining ? "Draining" : report.has_vacancy ? "Taking rooms" : "Full",
    `${report.players}`,
    `${report.rooms}`,
    bar(report.tick_load, `Load of node ${report.node}`),
    `${report.version}, protocol ${report.protocol}`,
    report.node === shown
      ? "Shown on the other pages"
      : el("button", { onclick, "aria-label": label, "data-key": label }, "Manage"),
  ];
}

function totalsCard(totals: Cluster["totals"]): HTMLElement {
  const rows = (totals ?? []).map(({ game, rules_hash, rounds, wins, catches }) =>
    [game, rules_hash.slice(0, 8), rounds, wins, catches].map(String),
  );
  const ifEmpty = totals ? "No round has ended yet." : "Redis is out of reach.";
  const headings = ["Game", "Rules", "Rounds", "Wins", "Catches"];
  return card("Rounds on all nodes", table(headings, rows, ifEmpty));
}

function clusterCards({ node, nodes, totals }: Cluster): Node[] {
  if (node === null) {
    return [card("Nodes", quiet("This server runs alone. With --redis it joins others."))];
  }
  const headings = ["Node", "State", "Players", "Rooms", "Load", "Version", "Action"];
  const rows = nodes.map((report) => nodeRow(report, node));
  return [card("Nodes", table(headings, rows, "No node has reported yet.")), totalsCard(totals)];
}

export const nodeList: View = (root, signal) => {
  const draw = redrawer(root, clusterCards);
  poll(signal, 2000, async () => draw(await fetchCluster()));
};
