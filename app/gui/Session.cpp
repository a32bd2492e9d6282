#include "app/gui/Session.h"

#include "simcore/base/Text.h"

#include <QObject>

namespace feelbench {

HudPanel Session::verdictOn(const RunRecord& record) {
    const RunResult& result = record.result;
    return {record.game->info().labelOf(result.outcome),
            {{QObject::tr("Score").toStdString(), std::to_string(result.score)},
             {QObject::tr("Time").toStdString(), formatClock(toSeconds(result.duration))}},
            {}};
}

} // namespace feelbench
