flat in vec4 surface;
in float haze;
in vec3 shadowPlace;
flat in float shadowShare;

uniform vec3 fog;
uniform float shadowStrength;
uniform sampler2DShadow shadowMap;

out vec4 pixel;

void main() {
    // Shadows fade toward the sides of the box that they are drawn in, instead of being cut off.
    vec3 inside = clamp((0.5 - abs(shadowPlace - 0.5)) * 12.0, 0.0, 1.0);
    float shade = (1.0 - texture(shadowMap, shadowPlace)) * shadowShare * inside.x * inside.y * inside.z;
    pixel = vec4(mix(surface.rgb * (1.0 - shadowStrength * shade), fog, haze), 1.0);
}
