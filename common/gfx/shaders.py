"""Our shaders. GLSL 120 is the one version that runs on Linux, Windows and macOS alike."""

from functools import cache

from panda3d.core import BitMask32, ColorBlendAttrib, NodePath, Shader

from common.gfx.lit_sources import FRAGMENT, MODEL_MAIN, VERTEX

MOST_JOINTS = 32
LIT_SHADERS = ("solid", "solid_rig", "model")
SUNS_MASK = BitMask32.bit(7)  # What is hidden from this casts no shadow.
LIT_TAG = "lit"  # On a node, with the name of its lit shader.

_HEAD = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform vec2 viewport;
attribute vec4 p3d_Vertex;
varying vec4 color;
vec4 tinted(vec4 paint) {
    return paint * vec4(p3d_ColorScale.rgb, 1.0) * p3d_ColorScale.a;
}
"""
_RIM = """
attribute vec3 push;
attribute vec4 paint;
vec4 with_rim(vec4 point, vec4 outward) {
    vec4 clip = p3d_ModelViewProjectionMatrix * point;
    vec2 on_screen = (p3d_ModelViewProjectionMatrix * outward).xy * viewport;
    vec2 pixels = on_screen * length(push) / max(length(on_screen), 1e-9);
    return clip + vec4(pixels * 2.0 / viewport * clip.w, 0.0, 0.0);
}
"""
_LIT = """
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec3 toward_sun, sun, sky, ground, rim, fog;
uniform vec2 fog_range;
uniform vec4 flash;
attribute vec3 push;  // The normal. The shorter it is, the more the surface glows by itself.
attribute vec4 paint;
void light(vec4 point, vec3 normal, float rimmed, float flashed) {
    vec3 facing = normalize(mat3(p3d_ModelMatrix) * normal + 1e-6);
    vec3 seen = normalize(mat3(p3d_ModelViewMatrix) * normal + 1e-6);
    vec3 shine = mix(ground, sky, facing.y * 0.5 + 0.5) + sun * max(dot(facing, toward_sun), 0.0);
    vec3 lit = paint.rgb * shine + rim * rimmed * pow(1.0 - min(abs(seen.z), 1.0), 3.0);
    vec3 surface = mix(mix(paint.rgb, lit, length(push)), flash.rgb, flashed);
    float away = length((p3d_ModelViewMatrix * point).xyz);
    color = tinted(vec4(mix(surface, fog, smoothstep(fog_range.x, fog_range.y, away)), 1.0));
    gl_Position = p3d_ModelViewProjectionMatrix * point;
}
"""
_PLAIN_FRAGMENT = "varying vec4 color; void main() { gl_FragColor = color; }"

_SOURCES = {
    "flat": (
        _RIM
        + """
        void main() {
            gl_Position = with_rim(p3d_Vertex, vec4(push, 0.0));
            color = tinted(paint);
        }""",
        _PLAIN_FRAGMENT,
    ),
    "flat_rig": (
        f"uniform vec4 joints[{MOST_JOINTS}];"
        + """
        attribute vec2 texel;
        attribute float joint;
        varying vec2 uv;
        void main() {
            vec4 place = joints[int(joint)];  // Its origin, then the cosine and sine of its turn.
            vec2 point = place.xy + mat2(place.z, place.w, -place.w, place.z) * p3d_Vertex.xy;
            gl_Position = p3d_ModelViewProjectionMatrix * vec4(point, 0.0, 1.0);
            color = tinted(vec4(1.0));
            uv = texel;
        }""",
        """
        uniform sampler2D p3d_Texture0;
        uniform vec4 flash;
        uniform float flash_limit;
        varying vec4 color;
        varying vec2 uv;
        void main() {
            vec4 paint = texture2D(p3d_Texture0, uv, -0.5);  // Of two mipmaps, the sharper.
            float solid = smoothstep(0.6, 0.8, paint.a);  // Shadows do not flash.
            float lit = flash.a * flash_limit * solid;
            gl_FragColor = color * vec4(mix(paint.rgb, flash.rgb * paint.a, lit), paint.a);
        }""",
    ),
    "solid": (_LIT + "void main() { light(p3d_Vertex, push, 0.0, flash.a); }", _PLAIN_FRAGMENT),
    "solid_rig": (
        _LIT
        + f"uniform mat4 joints[{MOST_JOINTS}];"
        + """
        uniform float flash_limit;
        uniform float steady;  // 1 for a wash of colour, which is not limited as a flash is.
        attribute float joint;
        void main() {
            mat4 place = joints[int(joint)];
            float flashed = flash.a * max(flash_limit, steady);
            light(place * p3d_Vertex, mat3(place) * push, 1.0, flashed);
        }""",
        _PLAIN_FRAGMENT,
    ),
    "model": (VERTEX + MODEL_MAIN, "#define TEXTURED" + FRAGMENT),
    "sprite": (
        """
        attribute vec2 texel;
        attribute vec4 cell;
        attribute vec4 paint;
        varying vec2 uv;
        varying vec4 within;
        void main() {
            gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
            color = tinted(paint);
            uv = texel;
            within = cell;
        }""",
        """
        uniform sampler2D p3d_Texture0;
        varying vec4 color;
        varying vec2 uv;
        varying vec4 within;
        void main() {
            vec4 paint = texture2D(p3d_Texture0, clamp(uv, within.xy, within.zw));
            if (paint.a == 0.0) discard;  // Or its corners would hide solids behind it.
            gl_FragColor = color * paint;
        }""",
    ),
    "picture": (
        _RIM
        + """
        uniform vec4 crop;
        varying vec2 uv;
        void main() {
            gl_Position = with_rim(p3d_Vertex, vec4(push, 0.0));
            color = tinted(paint);
            uv = p3d_Vertex.xy * crop.xy + crop.zw;
        }""",
        """
        uniform sampler2D p3d_Texture0;
        varying vec4 color;
        varying vec2 uv;
        void main() { gl_FragColor = color * vec4(texture2D(p3d_Texture0, uv).rgb, 1.0); }""",
    ),
    "painting": (
        """
        attribute vec2 p3d_MultiTexCoord0;
        varying vec2 uv;
        void main() {
            gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
            uv = p3d_MultiTexCoord0;
        }""",
        """
        uniform sampler2D p3d_Texture0;
        varying vec2 uv;
        void main() { gl_FragColor = texture2D(p3d_Texture0, uv); }""",
    ),
    "text": (
        """
        uniform vec4 ink;
        uniform vec4 lead_ink;
        uniform vec2 lead_end;
        attribute vec4 p3d_Color;  // White, or black in a drop shadow.
        attribute vec2 p3d_MultiTexCoord0;
        varying vec2 uv;
        void main() {
            gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
            bool leading = p3d_Vertex.x < lead_end.x && p3d_Vertex.y > lead_end.y;
            color = tinted(leading ? lead_ink : ink) * vec4(p3d_Color.rgb, 1.0);
            uv = p3d_MultiTexCoord0;
        }""",
        """
        uniform sampler2D p3d_Texture0;
        varying vec4 color;
        varying vec2 uv;
        void main() { gl_FragColor = color * texture2D(p3d_Texture0, uv).a; }""",
    ),
    "particle": (
        """
        uniform mat4 p3d_ModelViewMatrix;
        uniform mat4 p3d_ProjectionMatrix;
        uniform float flash_limit;
        attribute vec2 offset;
        attribute vec2 corner;
        attribute vec4 paint;
        varying vec2 from_centre;
        void main() {
            vec4 seen = p3d_ModelViewMatrix * p3d_Vertex;
            gl_Position = p3d_ProjectionMatrix * (seen + vec4(offset, 0.0, 0.0));
            bool soft_light = paint.a == 0.0 && corner.x != 0.0;
            color = tinted(paint) * (soft_light ? flash_limit : 1.0);
            from_centre = corner;
        }""",
        """
        varying vec4 color;
        varying vec2 from_centre;
        void main() {
            float strength = max(0.0, 1.0 - dot(from_centre, from_centre));
            gl_FragColor = color * strength * strength;
        }""",
    ),
}

PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


@cache
def shader(name: str, *, shadowed: bool = False, soft: bool = False) -> Shader:
    vertex, fragment = _SOURCES[name]
    if shadowed and name != "model":
        vertex = VERTEX + vertex.removeprefix(_LIT)
        fragment = FRAGMENT
    switches = {"SHADOWED": shadowed, "SOFT": soft}
    header = "#version 120\n" + "".join(f"#define {name}\n" for name, on in switches.items() if on)
    # With multisampling, a colour taken outside its triangle would make thin rims sparkle.
    stages = (
        header + stage.replace("varying vec4 color", "centroid varying vec4 color")
        for stage in (_HEAD + vertex, fragment)
    )
    return Shader.make(Shader.SL_GLSL, *stages)


def set_viewport(root: NodePath, width: int, height: int) -> None:
    root.set_shader_input("viewport", (float(width), float(height)))


def heed_flash_limit(node: NodePath) -> None:
    """For a node whose shader flashes: in full, unless it is under a root with a limit."""
    node.set_shader_input("flash_limit", 1.0)


def limit_flashes(root: NodePath, share: float) -> None:
    NodePath.set_shader_input(root, "flash_limit", share, priority=1)
