#pragma once

#include "app/gui/PresetDesk.h"
#include "simcore/base/InputError.h"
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
        connect(this, &Inspector::finished, &desk, [&desk] { desk.current().finishStep(); });

        const auto refresh = [this, &desk] {
            showValues(desk.current().edited().values, desk.current().saved().values);
        };
        connect(&desk, &PresetDesk::edited, this, refresh);
        connect(&desk, &PresetDesk::selected, this, refresh);
        refresh();
    }
};

} // namespace feelbench
