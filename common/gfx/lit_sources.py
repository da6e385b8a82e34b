"""The shaders of models, and of solids in shadow. Their fog and their sun are by the pixel."""

VERTEX = """
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec3 toward_sun, sun, sky, ground, rim;
uniform vec4 flash;
attribute vec3 push;
attribute vec4 paint;
varying vec3 sunlit, added, seen_at;
#ifdef SHADOWED
uniform mat4 to_the_sun;
uniform vec2 shadow_step;
uniform float dims_glow;
varying vec3 sun_sees;
#endif
void light(vec4 point, vec3 normal, float rimmed, float flashed) {
    vec3 facing = normalize(mat3(p3d_ModelMatrix) * normal + 1e-6);
    vec3 seen = normalize(mat3(p3d_ModelViewMatrix) * normal + 1e-6);
    float lit = length(push);
    vec3 own = paint.rgb * (1.0 - flashed);
    vec3 ambient = mix(vec3(1.0), mix(ground, sky, facing.y * 0.5 + 0.5), lit);
    float edge = rimmed * lit * pow(1.0 - min(abs(seen.z), 1.0), 3.0);
    color = vec4(own * ambient, paint.a);
    sunlit = own * sun * lit * max(dot(facing, toward_sun), 0.0);
    added = mix(rim * edge, flash.rgb, flashed);
    seen_at = (p3d_ModelViewMatrix * point).xyz;
#ifdef SHADOWED
    vec3 dimmable = own * (1.0 - lit) * (1.0 - rimmed) * dims_glow;
    color.rgb -= dimmable;
    sunlit += dimmable;
    vec3 lifted = lit > 0.0 ? facing : 2.0 * toward_sun;  // What glows has no normal.
    sun_sees = (to_the_sun * (p3d_ModelMatrix * point + vec4(lifted * shadow_step.y, 0.0))).xyz;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * point;
}
"""

MODEL_MAIN = """
attribute vec2 texel;
varying vec2 uv;
void main() {
    light(p3d_Vertex, push, 0.0, flash.a);
    uv = texel;
}
"""

FRAGMENT = """
uniform vec4 p3d_ColorScale;
uniform vec3 fog;
uniform vec2 fog_range;
varying vec4 color;
varying vec3 sunlit, added, seen_at;
#ifdef TEXTURED
uniform sampler2D p3d_Texture0;
uniform vec2 coverage;  // The alpha under which it is left out, and 1 if it is see-through.
varying vec2 uv;
#endif
#ifdef SHADOWED
uniform sampler2DShadow shadows;
uniform vec2 shadow_step;
varying vec3 sun_sees;
float sunshine() {
    vec3 at = sun_sees - vec3(0.0, 0.0, shadow_step.x * 0.3);
#ifdef SOFT
    float open = 0.0;
    for (int tap = 0; tap < 16; tap++) {  // A sunflower's spiral, 4 pixels in radius.
        float turn = 2.39996 * float(tap);
        vec2 aside = vec2(cos(turn), sin(turn)) * sqrt(float(tap) + 0.5) * shadow_step.x;
        open += shadow2D(shadows, at + vec3(aside, 0.0)).r / 16.0;
    }
#else
    vec3 aside = vec3(0.5, 0.5, 0.0) * shadow_step.x;
    float open = 0.5 * (shadow2D(shadows, at + aside).r + shadow2D(shadows, at - aside).r);
#endif
    vec3 from_the_middle = abs(at * 2.0 - 1.0);
    float outward = max(from_the_middle.x, max(from_the_middle.y, from_the_middle.z));
    return mix(open, 1.0, smoothstep(0.85, 1.0, outward));
}
#else
float sunshine() { return 1.0; }
#endif
void main() {
    vec4 paint = vec4(1.0);
#ifdef TEXTURED
    paint = texture2D(p3d_Texture0, uv);
    if (paint.a * color.a < coverage.x) discard;
    paint = vec4(paint.rgb / max(paint.a, 0.004), mix(1.0, paint.a * color.a, coverage.y));
#endif
    vec3 surface = paint.rgb * (color.rgb + sunlit * sunshine()) + added;
    vec3 fogged = mix(surface, fog, smoothstep(fog_range.x, fog_range.y, length(seen_at)));
    gl_FragColor = vec4(fogged * p3d_ColorScale.rgb, 1.0) * paint.a * p3d_ColorScale.a;
}
"""
