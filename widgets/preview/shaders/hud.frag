in vec2 texel;

uniform sampler2D picture;

out vec4 pixel;

void main() {
    pixel = texture(picture, texel);
}
