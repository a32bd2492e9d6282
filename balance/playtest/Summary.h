#pragma once

#include "balance/playtest/Findings.h"
#include "balance/report/Chart.h"

/// A playtest's findings in plain text and as charts.
namespace feelbench::playtest {

/// The verdict, and then the figures if there are any.
std::vector<std::string> sentencesOn(const Preference& preference, const Findings& findings);

std::string sentenceOn(const Preference& preference, const Findings& findings);
std::string sentenceOn(const ArmFindings& arm);

/// Who said it, after which rounds, and what they chose.
std::string commentOf(const Evidence::AnsweredPair& answered, const Evidence& evidence);

chart::Chart preferenceChart(const Findings& findings);
chart::Chart ratingsChart(const Findings& findings);
chart::Chart survivalChart(const Findings& findings);

} // namespace feelbench::playtest
