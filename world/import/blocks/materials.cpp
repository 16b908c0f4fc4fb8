#include "world/import/blocks/materials.hpp"

#include <array>

#include "world/import/blocks/name_pattern.hpp"

namespace tiptoe::structures {
namespace {

struct Dye {
  std::string_view patterns;
  std::uint32_t color;
};

constexpr auto dyes = std::to_array<Dye>({
    {"white_*", 0xeeeeea},
    {"light_gray_* silver_*", 0xa6a6a0},
    {"gray_*", 0x565b60},
    {"black_*", 0x28282e},
    {"brown_*", 0x7d5433},
    {"red_*", 0xb8382f},
    {"orange_*", 0xec8228},
    {"yellow_*", 0xf4cc3c},
    {"lime_*", 0x82c234},
    {"green_*", 0x587628},
    {"cyan_*", 0x249296},
    {"light_blue_*", 0x52b0dc},
    {"blue_*", 0x4048a8},
    {"purple_*", 0x8238b0},
    {"magenta_*", 0xc052b8},
    {"pink_*", 0xee96b2},
});

struct Tree {
  std::string_view patterns;
  std::uint32_t planks;
  std::uint32_t bark;
  std::uint32_t leaves;
};

constexpr auto trees = std::to_array<Tree>({
    {"*dark_oak_*", 0x553a20, 0x42301c, 0x38752e},
    {"*pale_oak_*", 0xe4dad4, 0x625852, 0x8a9688},
    {"*spruce_*", 0x7c5c38, 0x4a341e, 0x3a6444},
    {"*birch_*", 0xd2c088, 0xdcd9d0, 0x76a04e},
    {"*jungle_*", 0xac7c58, 0x5e4a22, 0x3c9630},
    {"*acacia_*", 0xb46238, 0x6e675c, 0x648e2e},
    {"*mangrove_*", 0x803c36, 0x58442c, 0x508a30},
    {"*cherry_*", 0xe4b6b0, 0x422832, 0xeeb2cc},
    {"*poplar_*", 0xb4a898, 0x5c5044, 0xd89a34},
    {"*bamboo_*", 0xc8b45a, 0x84983e, 0x62962e},
    {"crimson_* stripped_crimson_*", 0x763a52, 0x682434, 0x8a1c1c},
    {"warped_* stripped_warped_*", 0x32746e, 0x404458, 0x1c8484},
    {"*oak_* *planks *wooden_* *log *wood *leaves *leaves_flowered fence trapdoor", 0xb98d55,
     0x77512f, 0x44893c},
});

struct NamedMaterial {
  std::string_view patterns;
  Material material;
  double dye_share = 0;  ///< How much of its colour a dye replaces.
};

// The first row that fits wins, so "red_sandstone" comes before "sandstone", and that before
// "stone".
constexpr auto materials = std::to_array<NamedMaterial>({
    {"tinted_glass", {"glass", 0x40384a}},
    {"*glass* barrier beacon", {"glass", 0xbfe6f2}, 0.8},
    {"*wool *wool_* *carpet *bed", {"carpet", 0xb8382f}, 1},
    {"*concrete*", {"plain", 0xa6a6a0}, 1},
    {"*glazed_terracotta", {"tiles", 0xa0664a}, 0.9},
    {"*terracotta *hardened_clay *decorated_pot", {"plain", 0xa0664a}, 0.5},
    {"*shulker_box", {"crate", 0x946a98}, 1},

    {"*lava", {"water", 0xf07820}},
    {"*water bubble_column", {"water", 0x4f9fd8}},
    {"*ice", {"glass", 0x9cc0f4}},
    {"*snow*", {"plain", 0xf4f8fa}},
    {"grass_block", {"grass", 0x96693f, 0x7cb84e}},
    {"*_path", {"soil", 0x96693f, 0xd3b680}},
    {"podzol farmland", {"soil", 0x96693f, 0x66441f}},
    {"mycelium", {"grass", 0x96693f, 0x7a6c74}},
    {"crimson_nylium", {"grass", 0x70302e, 0x922828}},
    {"warped_nylium", {"grass", 0x70302e, 0x2e7c6e}},
    {"*moss_block", {"grass", 0x5e8636, 0x69a647}},
    {"*dirt* *mud_brick* packed_mud", {"soil", 0x96693f}},
    {"mud soul_s*", {"soil", 0x4c4038}},
    {"*gravel clay", {"soil", 0x949298}},
    {"*red_sand*", {"soil", 0xc06e2c}},
    {"*sand*", {"soil", 0xe3d19c}},

    {"nether_*_ore quartz_ore netherrack nether_wart_block", {"stone", 0x78302e}},
    {"*deepslate*", {"stone", 0x54545a}},
    {"*_ore", {"spots", 0x8e8c88}},
    {"*blackstone* *basalt coal_block *netherite* ancient_debris", {"stone", 0x3c383e}},
    {"*obsidian respawn_anchor ender_chest dragon_egg *sculk*", {"stone", 0x261e38}},
    {"*nether_brick*", {"stone", 0x4c2228}},
    {"*end_stone* *end_brick* end_portal_frame", {"stone", 0xdee0a6}},
    {"*prismarine*", {"stone", 0x5ea498}},
    {"*purpur* *amethyst* chorus_*", {"tiles", 0xa67cb8}},
    {"*quartz* *diorite* calcite bone_block", {"stone", 0xe6e2da}},
    {"*granite* *dripstone*", {"stone", 0x9e705c}},
    {"*andesite* *tuff*", {"stone", 0x84867f}},
    {"*mossy_*", {"stone", 0x939683, 0x86a05e}},
    {"*bedrock", {"stone", 0x565656}},
    {"brick* *resin_*", {"bricks", 0xa8624e}},
    {"*cinnabar*", {"stone", 0xa2483e}},
    {"*sulfur*", {"stone", 0xcfc45a}},

    {"*oxidized_*", {"metal", 0x58a88a}},
    {"*weathered_*", {"metal", 0x70a074}},
    {"*exposed_*", {"metal", 0xa68268}},
    {"*copper*", {"metal", 0xc87452}},
    {"*gold_block bell", {"metal", 0xf2c540}},
    {"diamond_block", {"metal", 0x6ce4dc}},
    {"emerald_block", {"metal", 0x38c864}},
    {"lapis_block", {"metal", 0x2c52a4}},
    {"redstone_block *tnt border_block", {"metal", 0xc03020}},
    {"*iron_block iron_trapdoor", {"metal", 0xd8dadc}},
    {"*_bars *chain *anvil *cauldron hopper *spawner vault heavy_core netherreactor "
     "mysterious_frame_slot",
     {"metal", 0x555c66}},
    {"*glowstone shroomlight *froglight *redstone_lamp", {"tiles", 0xf0ce7c}},
    {"sea_lantern sealantern", {"tiles", 0xc4dcd4}},
    {"*furnace *smoker dispenser dropper observer *piston* crafter *command_block *stone* "
     "*monster_egg",
     {"stone", 0x9d9a94}},

    {"*chest barrel *_table *bookshelf note_block noteblock jukebox lectern loom composter beehive "
     "bee_nest daylight_detector* scaffolding *campfire",
     {"crate", 0xc2914f}},
    {"allow disc_press", {"crate", 0xc2914f}},
    {"element_* compound_creator material_reducer chemical_heat camera deny", {"tiles", 0xb8bcc0}},
    {"creaking_heart", {"bark", 0x625852}},
    {"dried_ghast", {"plain", 0x8a827c}},
    {"sniffer_egg", {"spots", 0x8e3c30}},
    {"*red_mushroom_block", {"spots", 0xd8453a}},
    {"*brown_mushroom_block", {"plain", 0x9a7454}},
    {"mushroom_stem target *cake", {"plain", 0xf0e4c8}},
    {"*pumpkin jack_o_lantern magma* honey*", {"plain", 0xdc8426}},
    {"hay_block *sponge horn_coral_block", {"plain", 0xd0b83c}},
    {"melon melon_block cactus slime* dried_kelp_block", {"plain", 0x62a044}},
    {"warped_wart_block", {"leaves", 0x1c8484}},
    {"dead_*", {"stone", 0x8a827c}},
    {"tube_coral_block", {"spots", 0x3c60d0}},
    {"*coral_block", {"spots", 0xc04c8c}},
});

std::uint32_t blend(std::uint32_t from, std::uint32_t to, double share) {
  std::uint32_t mixed = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    const double channel = ((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share;
    mixed |= static_cast<std::uint32_t>(channel) << shift;
  }
  return mixed;
}

Material wood_of(const Tree& tree, std::string_view name) {
  if (matches_any(name, "*leaves*")) return {"leaves", tree.leaves};
  if (!matches_any(name, "*log *wood *stem *hyphae *roots *bamboo_block")) {
    return {"planks", tree.planks};
  }
  return {"bark", name.starts_with("stripped_") ? tree.planks : tree.bark, tree.planks};
}

}  // namespace

std::optional<std::uint32_t> dye_of(std::string_view name) {
  const Dye* dye = first_match(dyes, name);
  return dye ? std::optional(dye->color) : std::nullopt;
}

std::optional<Material> material_of(std::string_view name) {
  if (const NamedMaterial* row = first_match(materials, name)) {
    Material material = row->material;
    if (const auto dye = dye_of(name); dye && row->dye_share > 0) {
      material.color = material.top_color = blend(material.color, *dye, row->dye_share);
    }
    if (matches_any(name, "*brick*")) material.texture = "bricks";
    if (matches_any(name, "*_tile* polished_* smooth_stone*")) material.texture = "tiles";
    return material;
  }
  if (const Tree* tree = first_match(trees, name)) return wood_of(*tree, name);
  return std::nullopt;
}

}  // namespace tiptoe::structures
