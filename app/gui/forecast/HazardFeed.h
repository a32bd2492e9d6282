#pragma once

namespace feelbench {

class ForecastPanel;
class Inspector;
class DocumentManager;

/// Keeps an inspector's step charts supplied with the forecast's runs: those of the current bot, or of the
/// middle one if the forecast does not play that.
void feedHazard(ForecastPanel& forecast, const DocumentManager& presets, const DocumentManager& bots,
                Inspector& inspector);

} // namespace feelbench
