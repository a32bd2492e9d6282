#pragma once

namespace feelbench {

/// Equal to Unity's Mathf.PerlinNoise: roughly 0 to 1, and mirrored about both axes.
float unityPerlinNoise(float x, float y);

} // namespace feelbench
