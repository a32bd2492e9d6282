#pragma once

#include "simcore/players/Attention.h"
#include "simcore/players/Bot.h"
#include "tests/cli/Terminal.h"

#include <QStandardPaths>

namespace feelbench::test {

/// The real command line, beside other programs that are on the tester's path.
class LinkTerminal : protected Terminal {
protected:
    static QString pathOf(const char* program) { return QStandardPaths::findExecutable(program); }

    /// `command` stays one argument.
    Reply cliWith(const QString& command, const QString& line,
                  const std::function<void(QProcess&)>& meanwhile = {}) {
        return start(FEELBENCH_CLI, line.split(' ', Qt::SkipEmptyParts) << "--command" << command, meanwhile);
    }

    std::string stored(const std::string& sql) { return ask(*home_ / "runs.sqlite", sql); }
};

/// The steps, at 60 a second for two minutes, in which the hands of that bot change what they hold. Its pilot
/// changes its mind every 0.7 s. The add-ons must agree with this, which uses the product's own player model.
inline std::string changesOfHands(const Bot& bot, Seed seed) {
    const HumanLimits limits = readLimits(bot.values.value());
    Attention attention(limits, Draw(seed));
    std::vector<double> changes{-1};
    for (int step = 0; step < 7200; ++step) {
        const double now = step / 60.0;
        if (!attention.isDue(now))
            continue;
        const Attention::Look look = attention.look(now);
        if (const bool isHeld = changes.size() % 2 == 0; isHeld != (step / 42 % 2 == 1))
            changes.push_back(std::max(now + look.delay + limits.timingError * look.draw.normal(),
                                       changes.back() + limits.shortestPress));
    }
    std::string steps;
    for (const double time : std::span(changes).subspan(1))
        if (const double step = std::ceil(60 * time); step < 7200)
            steps += fmt::format("{} ", step);
    return steps;
}

inline QString jsonOfLimits(const Bot& bot) {
    QJsonObject json;
    for (const Param& param : playerSchema())
        json[param.key.c_str()] = bot.values.value().get(param.key);
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace feelbench::test
