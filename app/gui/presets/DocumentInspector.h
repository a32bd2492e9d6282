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
                    Preset content = documents.current().edited();
                    content.values = values;
                    try {
                        values.checkRules();
                        documents.current().replace(content, description);
                    } catch (const InputError& error) {
                        refuse(values.differences(documents.current().edited().values).front(),
                               asSentence(error.what()));
                    }
                });
        connect(this, &Inspector::finished, &documents, [&documents] { documents.current().finishStep(); });

        const auto refresh = [this, &documents] {
            showValues(documents.current().edited().values, documents.current().saved().values);
            showReach(reachOf(documents.current().edited()));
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
                all.push_back({false, tr("Workbench only: %1").arg(toQt(*obstacle))});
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
