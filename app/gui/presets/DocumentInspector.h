#pragma once

#include "app/gui/presets/DocumentManager.h"
#include "presets/games/AddedGame.h"
#include "presets/unity/export/ValueRoutes.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "widgets/Convert.h"
#include "widgets/inspector/Inspector.h"

namespace feelbench {

/// An inspector that edits whichever document is current.
class DocumentInspector final : public Inspector {
public:
    explicit DocumentInspector(DocumentManager& documents) {
        connect(this, &Inspector::proposed, &documents, [this, &documents](std::size_t index, double value) {
            try {
                documents.current().setValue(index, value);
            } catch (const InputError& error) {
                refuse(index, asSentence(error.what()));
            }
        });
        connect(this, &Inspector::proposedTogether, &documents,
                [this, &documents](const Values& values, const QString& description) {
                    try {
                        documents.current().setValues(values, description);
                    } catch (const InputError& error) {
                        refuse(values.differences(documents.current().edited().values).front(),
                               asSentence(error.what()));
                    }
                });
        connect(this, &Inspector::overrideAsked, &documents,
                [this, &documents](std::size_t index, bool isOverridden) {
                    try {
                        documents.current().setOverridden(index, isOverridden);
                    } catch (const InputError& error) {
                        refuse(index, asSentence(error.what()));
                    }
                });
        connect(this, &Inspector::finished, &documents, [&documents] { documents.current().finishStep(); });
        connect(this, &Inspector::unlockAsked, &documents,
                [&documents](bool unlocked) { documents.current().setUnlocked(unlocked); });

        const auto refresh = [this, &documents] {
            const Preset& preset = documents.current().edited();
            showValues(preset, documents.current().saved());
            const bool isOtherGame = std::exchange(game_, preset.game) != preset.game;
            if (const AddedGame* added = asAdded(preset.game); added == nullptr)
                showReach(reachOf(preset),
                          preset.project ? std::optional(unity::isLocked(preset)) : std::nullopt);
            else if (isOtherGame)
                showReach(reachOf(added->file()), std::nullopt);
        };
        connect(&documents, &DocumentManager::edited, this, refresh);
        connect(&documents, &DocumentManager::selected, this, refresh);
        refresh();
    }

private:
    static std::vector<Reach> reachOf(const GameFile& game) {
        std::vector<Reach> all;
        for (const ProjectParam& one : game.parameters) {
            const QString file =
                one.place.file.empty() ? toQt(game.title) : toQt(one.place.file).section(u'/', -1);
            all.push_back({.reaches = !one.isGone,
                           .explanation = one.isGone ? tr("This field has gone from %1").arg(file)
                                                     : tr("In %1").arg(file),
                           .isMarked = one.isGone,
                           .isGone = one.isGone,
                           .isHidden = one.isLeftOut});
        }
        return all;
    }

    static std::vector<Reach> reachOf(const Preset& preset) {
        std::vector<Reach> all;
        if (!preset.project)
            return all;
        const unity::ValueRoutes routes(preset, &*preset.project);
        for (const Param& param : preset.values.schema()) {
            if (const auto obstacle = routes.obstacleTo(param)) {
                // One that was moved while the preset was unlocked can still be put back.
                const bool locked = unity::isLocked(preset) && param.affects == Affects::Gameplay &&
                                    !routes.objectionTo(all.size());
                all.push_back({false,
                               (locked ? tr("Locked: %1") : tr("Workbench only: %1")).arg(toQt(*obstacle)),
                               locked});
            } else if (const auto* carrier = routes.carrierOf(param)) {
                all.push_back(
                    {true, tr("Reaches your project if you %1").arg(toQt(localised(carrier->instruction)))});
            } else {
                const unity::FieldLink& link = preset.project->fields.at(param.key).front();
                all.push_back(
                    {true, tr("Reaches your project as %1.%2").arg(toQt(link.role), toQt(link.field))});
            }
        }
        return all;
    }

    const GameDescription* game_ = nullptr;
};

} // namespace feelbench
