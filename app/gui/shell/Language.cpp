#include "app/gui/shell/Language.h"

#include "simcore/base/Localised.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace feelbench {
namespace {

const QString kEnglish = QStringLiteral("en");
const QString kCatalogueFolder = QStringLiteral(":/feelbench/translations");

/// One entry serves a text wherever it stands, so that the layers without Qt can share the catalogue.
class Catalogue final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* english, const char* sense, int n) const override {
        return QTranslator::translate("", english, sense, n);
    }
};

} // namespace

std::vector<Language> languages() {
    std::vector<Language> all{{kEnglish, QStringLiteral("English")}};
    for (const QFileInfo& file : QDir(kCatalogueFolder).entryInfoList())
        all.push_back({file.baseName(), QLocale(file.baseName()).nativeLanguageName()});
    return all;
}

QString languageFor(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        for (const Language& language : languages())
            if (const QLocale offered(language.code);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return language.code;
    }
    return kEnglish;
}

void applyLanguage(const QString& code) {
    auto* ours = new Catalogue(QCoreApplication::instance());
    if (!ours->load(code, kCatalogueFolder))
        return;
    QCoreApplication::installTranslator(ours);
    QLocale::setDefault(QLocale(code)); // for the names of months and days

    // Installed last, it is asked first: Qt's "Open" need not mean what ours does.
    auto* qts = new QTranslator(QCoreApplication::instance());
    if (qts->load(QStringLiteral("qtbase_") + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);

    setTranslator([](const std::string& english) {
        return QCoreApplication::translate("", english.c_str()).toStdString();
    });
}

} // namespace feelbench
