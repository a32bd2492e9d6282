#include "app/gui/presets/FamilyOrder.h"

namespace feelbench {

std::vector<FamilyMember> inFamilyOrder(const DocumentManager& documents) {
    std::vector<Document*> all = documents.documentsOfGame();
    std::ranges::stable_partition(
        all, [&documents](const Document* document) { return !documents.isShipped(*document); });
    // A child of a shipped preset stays among the user's own.
    std::multimap<const Document*, Document*> children;
    for (Document* document : all) {
        const std::optional<Inheritance>& inherited = document->edited().inherited;
        const Document* parent = inherited ? documents.find(inherited->parent) : nullptr;
        const bool isUnder = parent != nullptr && !documents.isShipped(*parent) &&
                             parent->edited().game == document->edited().game &&
                             !descendsFrom(document->edited(), document->edited(), documents.findEdited());
        children.emplace(isUnder ? parent : nullptr, document);
    }

    std::vector<FamilyMember> members;
    const std::function<void(const Document*, int)> addChildrenOf = [&](const Document* parent, int depth) {
        for (auto [child, end] = children.equal_range(parent); child != end; ++child) {
            members.push_back({child->second, depth});
            addChildrenOf(child->second, depth + 1);
        }
    };
    addChildrenOf(nullptr, 0);
    return members;
}

} // namespace feelbench
