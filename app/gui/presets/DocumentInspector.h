#pragma once

#include "app/gui/presets/DocumentManager.h"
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
        connect(this, &Inspector::finished, &documents, [&documents] { documents.current().finishStep(); });
        connect(this, &Inspector::unlockAsked, &documents,
                [&documents](bool unlocked) { documents.current().setUnlocked(unlocked); });

        const auto refresh = [this, &documents] {
            showValues(documents.current().edited().values, documents.current().saved().values);
            showReach(reachOf(documents.current().edited()), unity::isLocked(documents.current().edited()));
        };
        connect(&documents, &DocumentManager::edited, this, refresh);
        connect(&documents, &DocumentManager::selected, this, refresh);
        refresh();
    }

private:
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
};

} // namespace feelbench
