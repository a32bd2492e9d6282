#include "app/gui/MainWindow.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace feelbench {
namespace {

constexpr int kBadInput = 2;
constexpr int kFailed = 3;

struct Launch {
    Workspace workspace;
    std::string preset;
    bool playAtOnce = false;
};

/// Before there is a QApplication, so that help and mistakes need no display.
Launch parseArguments(int argc, char** argv) {
    const QCoreApplication forItsArguments(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QStringLiteral("A workbench for tuning how a game feels and how hard it is."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption workspace("workspace", "The folder that holds presets and recorded runs.",
                                       "DIR");
    const QCommandLineOption play("play", "Start a person's run at once.");
    parser.addOptions({workspace, play});
    parser.addPositionalArgument("PRESET", "A preset file, or the name of a shipped or workspace preset.",
                                 "[PRESET]");

    if (!parser.parse(QCoreApplication::arguments()))
        throw InputError(parser.errorText().toStdString());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        throw InputError("give at most one PRESET");
    return {parser.isSet(workspace) ? Workspace{pathFromText(parser.value(workspace).toStdString())}
                                    : Workspace::usersOwn(),
            parser.positionalArguments().value(0).toStdString(), parser.isSet(play)};
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName(QStringLiteral("Feelbench"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FEELBENCH_VERSION));
    const Launch launch = parseArguments(argc, argv);

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(QApplication::applicationName());
    applyTheme();
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/feelbench/icons/feelbench.svg")));

    MainWindow window(launch.workspace, builtInGames(), launch.preset);
    window.show();
    if (launch.playAtOnce)
        window.player().play();
    else
        window.watchBot();
    return QApplication::exec();
}

} // namespace
} // namespace feelbench

int main(int argc, char** argv) {
    using namespace feelbench;
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "feelbench: %s\n", error.what());
        return dynamic_cast<const InputError*>(&error) ? kBadInput : kFailed;
    }
}
