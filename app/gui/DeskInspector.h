#pragma once

#include "app/gui/PresetDesk.h"
#include "presets/unity/export/Passage.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "widgets/Convert.h"
#include "widgets/inspector/Inspector.h"

namespace feelbench {

/// An inspector that edits whichever document is current on a desk.
class DeskInspector final : public Inspector {
public:
    explicit DeskInspector(PresetDesk& desk) {
        connect(this, &Inspector::proposed, &desk, [this, &desk](std::size_t index, double value) {
            try {
                desk.current().setValue(index, value);
            } catch (const InputError& error) {
                refuse(index, asSentence(error.what()));
            }
        });
        connect(this, &Inspector::proposedTogether, &desk,
                [this, &desk](const Values& values, const QString& description) {
                    Preset content = desk.current().edited();
                    content.values = values;
                    try {
                        values.checkRules();
                        desk.current().replace(content, description);
                    } catch (const InputError& error) {
                        refuse(values.differences(desk.current().edited().values).front(),
                               asSentence(error.what()));
                    }
                });
        connect(this, &Inspector::finished, &desk, [&desk] { desk.current().finishStep(); });

        const auto refresh = [this, &desk] {
            showValues(desk.current().edited().values, desk.current().saved().values);
            showReach(reachOf(desk.current().edited()));
        };
        connect(&desk, &PresetDesk::edited, this, refresh);
        connect(&desk, &PresetDesk::selected, this, refresh);
        refresh();
    }

private:
    static std::vector<Reach> reachOf(const Preset& preset) {
        std::vector<Reach> all;
        if (!preset.project)
            return all;
        const unity::Passage passage(preset, &*preset.project);
        for (const Param& param : preset.values.schema()) {
            if (const auto obstacle = passage.obstacleTo(param)) {
                all.push_back({false, tr("Workbench only: %1").arg(toQt(*obstacle))});
            } else if (const auto* carrier = passage.carrierOf(param)) {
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
