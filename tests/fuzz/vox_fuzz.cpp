// MagicaVoxel's chunks and scenes.

#include "../kit/vox_writer.hpp"
#include "structure_checks.hpp"

namespace tiptoe::fuzz {

std::vector<std::string> seeds() {
  namespace vox = test::vox;
  const std::string model = vox::model({2, 3, 4}, {{0, 0, 0, 1}, {1, 2, 3, 200}});
  const std::string scene = vox::transform(0, 1) + vox::group(1, {2, 3}) +
                            vox::transform(2, 3, {{"_r", "17"}, {"_t", "5 -6 7"}}, 1) +
                            vox::shape(3, 0);
  return {
      vox::file(model), vox::file(model + scene),
      vox::file(model + vox::chunk("RGBA", std::string(1024, 'c'))),
      vox::file(model + scene +
                vox::chunk("LAYR", vox::numbers({1}) + vox::dictionary({{"_hidden", "1"}})) +
                vox::chunk("MATL", vox::numbers({1}) + vox::dictionary({{"_type", "_glass"}})))};
}

void run(std::string_view input) {
  import_structure(input, structures::VoxPart::scene);
  import_structure(input, structures::VoxPart::first_model);
}

}  // namespace tiptoe::fuzz
