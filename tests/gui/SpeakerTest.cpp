#include "widgets/audio/Speaker.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace feelbench;

namespace {

Sound steady(float level, std::size_t samples, float volume = 1) {
    return {std::make_shared<const Clip>(samples, level), volume};
}

bool holdsSample(const QString& path, float level) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           file.readAll().contains(QByteArrayView(reinterpret_cast<const char*>(&level), sizeof level));
}

} // namespace

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void cuesPlayOnceOverTheLoop() {
        Scene scene;
        scene.loop = steady(0.5f, 7, 0.5f);
        Mixer mixer;
        mixer.play(scene);
        Clip samples(kSampleRate / 10);
        mixer.render(samples);
        QVERIFY(samples.front() < 0.01f); // it fades in

        scene.cues = {steady(0.5f, 2, 0.25f), steady(0.25f, 1)};
        mixer.play(scene);
        samples.resize(3);
        mixer.render(samples);
        QCOMPARE(samples, Clip({0.625f, 0.375f, 0.25f}));

        mixer.setGain(0.5f);
        mixer.render(samples);
        QCOMPARE(samples, Clip(3, 0.125f));
    }

    void soundReachesTheDevice() {
        const QTemporaryDir folder;
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", folder.filePath("sound.raw").toLocal8Bit());
        Scene scene;
        scene.loop = steady(0.375f, 100);
        Speaker speaker;
        speaker.play(scene);
        QTRY_VERIFY(holdsSample(folder.filePath("sound.raw"), 0.375f));
    }

    void withoutADeviceItIsSilentAndKeepsOnlyAFewSounds() {
        qputenv("SDL_AUDIODRIVER", "none-at-all");
        Scene scene;
        scene.cues = {steady(1, 100)};
        Speaker speaker;
        for (int frame = 0; frame < 1000; ++frame)
            speaker.play(scene);
        QVERIFY(scene.cues.front().clip.use_count() < 20);
    }
};

QTEST_GUILESS_MAIN(SpeakerTest)
#include "SpeakerTest.moc"
