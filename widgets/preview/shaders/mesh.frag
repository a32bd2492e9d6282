flat in vec4 surface;
in float haze;

uniform vec3 fog;

out vec4 pixel;

void main() {
    pixel = vec4(mix(surface.rgb, fog, haze), surface.a);
}
