in vec2 corner;

uniform vec4 area; // left, top, width and height, as shares of the view

out vec2 texel;

void main() {
    texel = corner;
    vec2 place = area.xy + corner * area.zw;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
