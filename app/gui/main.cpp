#include "app/gui/Language.h"
#include "app/gui/MainWindow.h"
#include "app/gui/play/PlayMode.h"
#include "app/gui/playtest/Host.h"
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
    bool play = false;
    std::optional<std::filesystem::path> playtestFile{};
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
    const QCommandLineOption play("play", "Open in play mode. With a PRESET, a person's run starts at once.");
    const QCommandLineOption playtest("playtest", "Play a saved playtest. The results go into its file.",
                                      "FILE");
    parser.addOptions({workspace, play, playtest});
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
    std::optional<std::filesystem::path> playtestFile;
    if (parser.isSet(playtest)) {
        if (parser.isSet(play) || !parser.positionalArguments().isEmpty())
            throw InputError("a playtest has its own presets, so give neither --play nor a PRESET with it");
        playtestFile = pathFromText(parser.value(playtest).toStdString());
    }
    return {parser.isSet(workspace) ? Workspace{pathFromText(parser.value(workspace).toStdString())}
                                    : Workspace::usersOwn(),
            parser.positionalArguments().value(0).toStdString(), parser.isSet(play), playtestFile};
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName(QStringLiteral("Feelbench"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FEELBENCH_VERSION));
    const Launch launch = parseArguments(argc, argv);
    std::optional<playtest::Playtest> test;
    if (launch.playtestFile)
        test = playtest::readPlaytestFile(*launch.playtestFile, builtInGames());

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(QApplication::applicationName());
    applyTheme();
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/feelbench/icons/feelbench.svg")));

    MainWindow window(launch.workspace, builtInGames(), launch.preset);
    window.show();
    if (test) {
        const auto* host =
            new playtest::Host(window.playView(), *test, *launch.playtestFile, launch.workspace);
        QObject::connect(host, &playtest::Host::finished, &window, &QWidget::close);
    } else if (launch.play && launch.preset.empty()) {
        window.playMode().showStartScreen();
    } else if (launch.play) {
        window.playMode().playAtOnce();
    } else {
        window.watchBot();
    }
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
