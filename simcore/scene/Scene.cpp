#include "simcore/scene/Scene.h"

namespace feelbench {

void Scene::clear() {
    std::erase_if(batches, [](const DrawBatch& batch) { return batch.instances.empty(); });
    for (DrawBatch& batch : batches)
        batch.instances.clear();
    texts.clear();
    key.clear();
    panel = {};
    loop = {};
    cues.clear();
    endingShown = false;
}

std::vector<Instance>& Scene::instancesOf(const MeshPtr& mesh, Finish finish) {
    for (DrawBatch& batch : batches)
        if (batch.mesh == mesh && batch.finish == finish)
            return batch.instances;
    batches.push_back({mesh, finish, {}});
    return batches.back().instances;
}

} // namespace feelbench
