#include "presets/unity/read/Prefabs.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <algorithm>
#include <limits>

namespace feelbench::unity {
namespace {

namespace fs = std::filesystem;

/// Smaller ids are counted out, such as 100000 for the first object of every model, and identify nothing.
constexpr std::int64_t kFirstRandomId = 1'000'000'000;

std::int64_t idAt(const Record& record, std::string_view path, std::string_view pathBefore2018) {
    const Leaf* leaf = record.find(path);
    if (!leaf)
        leaf = record.find(pathBefore2018);
    return leaf ? leaf->id : 0;
}

std::int64_t instanceOf(const Record& record) {
    return idAt(record, "m_PrefabInstance", "m_PrefabInternal");
}

std::int64_t originalOf(const Record& record) {
    return idAt(record, "m_CorrespondingSourceObject", "m_PrefabParentObject");
}

/// How an outer file knows an object of a nested prefab.
std::int64_t idWithin(const Instance& instance, std::int64_t id) {
    return (id ^ instance.id) & std::numeric_limits<std::int64_t>::max();
}

const Override* namingOf(const Instance& instance) {
    const auto found = std::ranges::find_if(
        instance.overrides, [](const Override& change) { return change.leaf.path == "m_Name"; });
    return found == instance.overrides.end() ? nullptr : &*found;
}

Leaf linkTo(std::string path, std::size_t index) {
    return {std::move(path), {}, static_cast<std::int64_t>(index), Leaf::Kind::Link};
}

/// For a model or a missing prefab: enough objects to carry its place, and whatever was added to it.
Expanded standIn(const Instance& instance, const std::vector<const Record*>& placeholders) {
    constexpr std::size_t kRootTransform = 1;
    Expanded model;
    const auto addObject = [&](std::int64_t id) {
        const std::size_t index = model.records.size();
        if (!model.byId.try_emplace(id, index).second)
            return;
        model.records.push_back({.classId = ClassId::GameObject, .leaves = {{"m_Name", "(model)"}}});
        model.records.push_back({.classId = ClassId::Transform, .leaves = {linkTo("m_GameObject", index)}});
        if (index > 0)
            model.records.back().leaves.push_back(linkTo("m_Father", kRootTransform));
    };
    const Override* naming = namingOf(instance);
    addObject(naming ? naming->target : 0);
    for (const Record* placeholder : placeholders)
        if (placeholder->classId == ClassId::GameObject)
            addObject(originalOf(*placeholder));

    // Unity always overrides the whole pose of the root, and of the other parts only what was changed.
    std::map<std::int64_t, int> poseOverrides;
    for (const Override& change : instance.overrides)
        if (change.leaf.path.starts_with("m_Local") || change.leaf.path == "m_RootOrder")
            ++poseOverrides[change.target];
    if (!poseOverrides.empty())
        model.byId.try_emplace(
            std::ranges::max_element(poseOverrides, {}, [](const auto& entry) { return entry.second; })
                ->first,
            kRootTransform);
    for (const Record* placeholder : placeholders) {
        if (placeholder->isTransform() && !model.byId.contains(originalOf(*placeholder))) {
            addObject(originalOf(*placeholder));
            ++model.byId[originalOf(*placeholder)]; // its transform follows it
        }
    }
    return model;
}

void linkReferences(Expanded& file) {
    for (Record& record : file.records) {
        for (Leaf& leaf : record.leaves) {
            if (leaf.kind != Leaf::Kind::Reference || !leaf.text.empty() || leaf.id == 0)
                continue;
            const auto found = file.byId.find(leaf.id);
            leaf.kind = found == file.byId.end() ? Leaf::Kind::Reference : Leaf::Kind::Link;
            leaf.id = found == file.byId.end() ? 0 : static_cast<std::int64_t>(found->second);
        }
    }
}

} // namespace

Expanded Prefabs::expand(const fs::path& file) {
    if (const auto known = sources_.find(file); known != sources_.end())
        return known->second;
    const std::string& name = *names_.insert(folder_.nameOf(file)).first;
    if (const auto first = std::ranges::find(open_, name); first != open_.end())
        throw InputError(localised("{}: the prefab is circular: {} contains {}", name,
                                   joined(std::ranges::subrange(first, open_.end()), localised(" contains ")),
                                   name));
    if (std::ssize(open_) > kMaxDepth)
        throw InputError(localised("{}: prefabs are nested deeper than the limit of {}", name, kMaxDepth));
    open_.push_back(name);
    try {
        const auto held = folder_.heldBytes.find(file);
        Expanded expanded =
            expand(held != folder_.heldBytes.end() ? parseDocument(held->second, name, budget_)
                                                   : readDocument(file, name, budget_),
                   name);
        open_.pop_back();
        return expanded;
    } catch (const InputError&) {
        open_.pop_back();
        throw;
    }
}

Expanded Prefabs::expand(Document document, const std::string& name) {
    std::ranges::move(document.warnings, std::back_inserter(warnings_));
    Expanded file;
    std::map<std::int64_t, Placeholders> placeholders;
    std::set<std::int64_t> writtenOut; // old files hold an instance's objects in full
    std::vector<const Record*> instances;
    for (Record& record : document.records) {
        if (record.stripped) {
            placeholders[instanceOf(record)].push_back(&record);
        } else if (record.classId == ClassId::PrefabInstance) {
            instances.push_back(&record);
        } else {
            if (record.classId == ClassId::GameObject && originalOf(record) != 0)
                writtenOut.insert(instanceOf(record));
            for (Leaf& leaf : record.leaves)
                leaf.file = &name;
            record.home = {record.id, true, originalOf(record) != 0 ? instanceOf(record) : 0,
                           originalOf(record)};
            file.byId.try_emplace(record.id, file.records.size());
            file.records.push_back(std::move(record));
        }
    }
    for (const Record* record : instances) {
        const Instance instance(*record);
        if (!instance.sourceGuid.empty() && !writtenOut.contains(instance.id))
            instantiate(instance, placeholders[instance.id], name, file);
    }
    linkReferences(file);
    return file;
}

void Prefabs::instantiate(const Instance& instance, const Placeholders& placeholders, const std::string& name,
                          Expanded& into) {
    const Expanded* prefab = sourceOf(instance, name);
    const Expanded model = prefab ? Expanded() : standIn(instance, placeholders);
    const Expanded& source = prefab ? *prefab : model;

    const std::size_t offset = into.records.size();
    for (const Record& original : source.records) {
        budget_.spend(name, 1, original.leaves.size());
        Record& copy = into.records.emplace_back(original);
        copy.id = idWithin(instance, original.id);
        copy.home = {copy.id, false, instance.id, original.id};
        for (Leaf& leaf : copy.leaves) {
            budget_.spend(name, 0, 0, leaf.path.size() + leaf.text.size());
            if (leaf.kind == Leaf::Kind::Link)
                leaf.id += static_cast<std::int64_t>(offset);
        }
        if (copy.isTransform() && !copy.link("m_Father"))
            applyOverride(copy, {"m_Father", {}, instance.parent, Leaf::Kind::Reference});
    }

    // This file, and those outside it, know an object that has a placeholder by that one's id.
    budget_.spend(name, 0, source.byId.size() + placeholders.size());
    for (const auto& [id, index] : source.byId)
        into.byId.try_emplace(idWithin(instance, id), offset + index);
    for (const Record* placeholder : placeholders)
        if (const auto found = source.byId.find(originalOf(*placeholder)); found != source.byId.end()) {
            into.byId[placeholder->id] = offset + found->second;
            into.records[offset + found->second].id = placeholder->id;
        }

    const auto copyOf = [&](std::int64_t id) {
        const auto found = source.byId.find(id);
        return found == source.byId.end() ? nullptr : &into.records[offset + found->second];
    };
    for (Override change : instance.overrides) {
        if (Record* record = copyOf(change.target)) {
            budget_.spend(name, 0, record->leaves.size() / 32); // for the search among them
            change.leaf.file = &name;
            applyOverride(*record, std::move(change.leaf));
        }
    }
    for (const std::int64_t id : instance.removed)
        if (Record* record = copyOf(id))
            record->removed = true;
}

const Expanded* Prefabs::sourceOf(const Instance& instance, const std::string& name) {
    const Override* naming = namingOf(instance);
    const std::string objectName = naming ? naming->leaf.text : "";
    const std::int64_t someId = naming                       ? naming->target
                                : instance.overrides.empty() ? 0
                                                             : instance.overrides.front().target;
    const fs::path file = locate(instance.sourceGuid, someId, objectName);
    if (const auto known = sources_.find(file); known != sources_.end())
        return &known->second;
    if (!file.empty() && extensionOf(file) != ".prefab")
        return nullptr; // a model, which holds no scripts
    if (std::error_code ignored; fs::exists(file, ignored))
        return &sources_.emplace(file, expand(file)).first->second;
    if (missing_.insert(instance.sourceGuid).second)
        warnings_.push_back(
            localised("{}: the prefab or model of \"{}\" is missing ({}), so its own values are not read",
                      name, objectName, file.empty() ? "GUID " + instance.sourceGuid : folder_.nameOf(file)));
    return nullptr;
}

fs::path Prefabs::locate(const std::string& guid, std::int64_t id, std::string_view name) {
    if (const auto known = folder_.byGuid.find(guid); known != folder_.byGuid.end())
        return known->second;
    if (const auto known = matched_.find(guid); known != matched_.end())
        return known->second;
    if (id > -kFirstRandomId && id < kFirstRandomId)
        return {};

    if (!holders_)
        indexPrefabsWithoutGuid();
    std::vector<fs::path> files;
    for (auto [holder, end] = holders_->equal_range(id); holder != end; ++holder)
        files.push_back(*holder->second);
    if (files.size() > 1)
        std::erase_if(files, [&](const fs::path& file) { return textOf(file.stem()) != name; });
    return files.size() == 1 ? matched_[guid] = files.front() : fs::path();
}

void Prefabs::indexPrefabsWithoutGuid() {
    holders_.emplace();
    Budget search(stop_);
    for (const fs::path& file : folder_.prefabsWithoutGuid) {
        try {
            for (const Record& record : readDocument(file, folder_.nameOf(file), search).records)
                holders_->emplace(record.id, &file);
        } catch (const InputError& error) {
            search.spend(folder_.nameOf(file), 0, 0); // a limit or a stop ends the search
            warnings_.emplace_back(error.what());
        }
    }
}

} // namespace feelbench::unity
