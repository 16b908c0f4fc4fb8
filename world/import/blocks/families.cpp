#include "world/import/blocks/families.hpp"

#include <array>

#include "world/import/blocks/name_pattern.hpp"

namespace tiptoe::structures {
namespace {

constexpr std::uint32_t stalk_green = 0x5a9e3e;
constexpr std::string_view too_thin = "left out: too small or thin for a block";
constexpr std::string_view as_full_block = "a full block";
constexpr std::string_view walked_through = "a plant that is walked through";
constexpr Material bloom{"flower", stalk_green, 0xfff1a8};
constexpr Material green_tuft{"tuft", 0x8cc458};

// The first row that fits wins. A name here has had its telling states put in front of it, so that
// an open trapdoor starts with "open_".
constexpr auto families = std::to_array<Family>({
    {"air cave_air void_air", Build::air},
    {"structure_void", Build::keep},
    {"structure_block jigsaw light light_block* moving_piston moving_block movingblock *portal "
     "end_gateway test_block test_instance_block",
     Build::air, "left out: not part of the building"},
    {"*_door *fence_gate", Build::air, "left out, so that the way is open"},
    {"open_*", Build::air, too_thin},
    {"*carpet *rail *_button *pressure_plate *sign *banner *frame ladder lever redstone_wire "
     "*repeater *comparator trip* *snow_layer *lily_pad waterlily *vine *vines *vines_plant "
     "cave_vines_* glow_lichen sculk_vein *_head *skull *candle *_rod *amethyst_bud "
     "amethyst_cluster pointed_dripstone hanging_roots pale_hanging_moss spore_blossom cocoa "
     "turtle_egg frogspawn brewing_stand conduit leaf_litter resin_clump *arm_collision "
     "*armcollision frog_spawn frog_egg chalkboard sulfur_spike icicle ice_crystal",
     Build::air, too_thin},

    {"*double_*", Build::solid},
    {"*_stairs", Build::stairs},
    {"*slab", Build::slab},
    {"*trapdoor *bed *campfire *cake daylight_detector* stonecutter* enchanting_table "
     "*sculk_sensor "
     "sculk_shrieker",
     Build::slab, "a slab"},
    {"*fence *_wall", Build::fence, "a fence one block high, which can be jumped"},
    {"*chain scaffolding bell", Build::fence, "a fence post"},
    {"bamboo", Build::fence, "a fence post", Material{"plain", stalk_green}},
    {"*_bars *_grate *spawner", Build::see_through, as_full_block, Material{"bars", 0x555c66}},
    {"*_pane", Build::see_through, "a full block of glass"},
    {"barrier invisible_bedrock invisiblebedrock", Build::see_through, "glass, so it can be seen",
     Material{"glass", 0xbfe6f2}},
    {"*glass ice frosted_ice beacon", Build::see_through},
    {"*water bubble_column *lava", Build::liquid, "harmless, and walked through like air"},

    {"powder_snow", Build::bush, "a drift that hides a player, and slows nobody"},

    {"sea_lantern sealantern jack_o_lantern chorus_flower", Build::solid},
    {"*torch colored_torch_* *lantern fire soul_fire", Build::plant,
     "a glowing bloom that gives no light", Material{"flower", 0x77512f, 0xffc94a}},
    {"cobweb web", Build::plant, "a white tuft that slows nobody", Material{"tuft", 0xe8e8ec}},
    {"tall_grass large_fern sunflower lilac rose_bush peony pitcher_plant "
     "sweet_berry_bush *azalea sugar_cane reeds big_dripleaf*",
     Build::bush, "a bush, which hides a player", Material{"bush", 0x2f8a5b}},
    {"dead_bush deadbush wheat *dry_grass", Build::plant, "", Material{"tuft", 0xc2a656}},
    {"red_shrub", Build::plant, "", Material{"tuft", 0xa8402e}},
    {"potted_* flower_pot shelf_mushroom", Build::plant, walked_through, bloom},
    {"sea_pickle pitcher_crop", Build::plant, walked_through, green_tuft},
    {"*_flower *tulip *dandelion poppy blue_orchid allium azure_bluet "
     "oxeye_daisy cornflower lily_of_the_valley wither_rose torchflower* *eyeblossom pink_petals "
     "wildflowers *mushroom *_fungus *coral *_fan *coral_fan_* nether_wart",
     Build::plant, "", bloom},
    {"short_grass *tallgrass fern bush firefly_bush *sapling *propagule* *seagrass kelp kelp_plant "
     "carrots potatoes beetroot* *melon_stem *pumpkin_stem nether_sprouts "
     "crimson_roots warped_roots small_dripleaf*",
     Build::plant, "", green_tuft},
    {"*chest *anvil *cauldron hopper lectern grindstone composter cactus decorated_pot chorus_* "
     "*_shelf *_statue heavy_core dragon_egg sniffer_egg dried_ghast border_block",
     Build::solid, as_full_block},
    {"unknown info_update reserved client_request_placeholder_block", Build::solid,
     "a grey block, where Minecraft itself had lost one", Material{"plain", 0xa6a6a0}},
    {"*", Build::solid},
});

}  // namespace

const Family& family_of(std::string_view name) { return *first_match(families, name); }

}  // namespace tiptoe::structures
