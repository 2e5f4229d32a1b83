// Each star and line is a quad that finds its own data in a texture, so that a sky of any size takes three draws.

export const ROW = 1024;
export const LINES_FROM = 0.06; // the scale below which most lines are shorter than two pixels
export const [CANON, LIT, FOCUS] = [8, 16, 32]; // flags, above a star's colour

const COMMON = `#version 300 es
precision highp float;
precision highp int;
uniform vec4 view; // the origin on the screen, the scale, and the stars' magnification
uniform vec3 screen; // width, height, and device pixels in a CSS pixel
uniform float dark, dimming;
uniform vec4 aura;
uniform vec3 paper, ink, gold, colours[6];
`;

const VERTEX = `${COMMON}
uniform highp sampler2D stars;
vec4 item(highp sampler2D items, int at) { return texelFetch(items, ivec2(at % ${ROW}, at / ${ROW}), 0); }
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.; }
vec2 project(vec4 star) { return view.xy + star.xy * vec2(view.z, -view.z); }
vec4 clip(vec2 spot) { return vec4((spot / screen.xy * 2. - 1.) * vec2(1, -1), 0, 1); }
bool has(vec4 star, int flag) { return (int(star.w) & flag) != 0; }
vec3 colourOf(vec4 star) { return colours[int(star.w) & 7]; }
const vec4 NOWHERE = vec4(2, 2, 2, 1);
`;

export const BACKDROP = [
  `${VERTEX}
  out vec2 spot;
  void main() {
    spot = (corner() + 1.) / 2. * screen.xy;
    gl_Position = clip(spot);
  }`,
  `${COMMON}
  uniform sampler2D nebula;
  uniform vec3 frame;
  in vec2 spot;
  out vec4 pixel;
  vec3 hash(vec2 at) {
    vec3 mixed = fract(at.xyx * vec3(.1031, .103, .0973));
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
  }
  void main() {
    vec2 place = (spot - view.xy) / vec2(view.z, -view.z);
    vec2 fromMiddle = spot / screen.xy - .5;
    float edge = dot(fromMiddle, fromMiddle);
    vec3 colour = paper * mix(1.015 - .09 * edge, 1.08 - .95 * edge, dark);

    vec4 cloud = texture(nebula, (place - frame.xy) / frame.z);
    cloud *= (1.25 - .45 * dimming) / (1. + .08 * view.z);
    cloud.rgb = mix(cloud.rgb, aura.rgb * cloud.a, .55 * aura.a);
    vec3 glow = cloud.rgb * cloud.rgb / max(cloud.a, .004);
    colour = mix(colour * (1. - .3 * cloud.a) + .3 * sqrt(cloud.rgb * cloud.a) * vec3(.88, 1, 1.1), colour + .36 * glow, dark);

    // The rings and hour lines of a star chart.
    vec2 offset = (place - frame.xy - frame.z / 2.) * view.z;
    float far = length(offset), gap = frame.z * view.z / 11.;
    float ring = abs(fract(far / gap + .5) - .5) * gap;
    float hour = abs(fract(atan(offset.y, offset.x) * 1.90986 + .5) - .5) * far * .5236;
    float rule = 1. - smoothstep(0., .9, min(ring + step(far, gap / 2.), hour + step(far, gap)));
    colour = mix(colour, ink, rule * mix(.07, .045, dark) * (1. - smoothstep(160., 380., gap)));

    // Dust, far behind: too faint to be taken for a memory.
    vec2 behind = (spot - (view.xy - screen.xy / 2.) / view.z * .06) / 26.;
    vec3 speck = hash(floor(behind));
    float dust = 1. - smoothstep(.1, .95, 26. * length(fract(behind) - .1 - .8 * speck.xy));
    colour = mix(colour, ink, dust * pow(speck.z, 5.) * mix(.2, .5, dark));
    pixel = vec4(colour + (hash(gl_FragCoord.xy).x - .5) / 255., 1);
  }`,
];

export const LINES = [
  `${VERTEX}
  uniform highp sampler2D lines;
  out vec4 colour;
  out float across, dots;
  void main() {
    vec4 ends = item(lines, gl_VertexID >> 2), a = item(stars, int(ends.x)), b = item(stars, int(ends.y));
    vec2 side = corner(), along = project(b) - project(a);
    float span = length(along);
    along /= span;
    vec4 end = side.x < 0. ? a : b;
    // It stops short of its stars, and a long one is fainter.
    float gap = min(end.z * view.w * 1.5 + 2. * view.w, span * .4);
    float alpha = mix(.66, .52, dark) * clamp(view.w, .4, 1.) / (1. + pow(span / view.z / 190., 1.5));
    alpha = mix(alpha, has(a, ${FOCUS}) || has(b, ${FOCUS}) ? .45 : alpha * .25, dimming);
    alpha *= smoothstep(${LINES_FROM}, ${2 * LINES_FROM}, view.z);
    alpha = mix(alpha, .9, ends.z);
    dots = ends.z * (side.x + 1.) * span / 12.;
    across = side.y * (.45 + .6 / screen.z);
    colour = vec4(mix(colourOf(end), ink, .2), 1) * alpha;
    vec2 spot = project(end) - along * side.x * gap + vec2(-along.y, along.x) * across;
    gl_Position = a.z * b.z == 0. || span < 2. || alpha < .004 ? NOWHERE : clip(spot);
  }`,
  `${COMMON}
  in vec4 colour;
  in float across, dots;
  out vec4 pixel;
  void main() { pixel = colour * step(fract(dots), .45) * clamp((.45 - abs(across)) * screen.z + .5, 0., 1.); }`,
];

export const STARS = [
  `${VERTEX}
  out vec2 offset;
  flat out vec3 colour;
  flat out vec4 look; // radius, reach, brightness, rays
  flat out float canon;
  void main() {
    vec4 star = item(stars, gl_VertexID >> 2);
    float size = star.z * view.w * (has(star, ${FOCUS}) ? 1. + .2 * dimming : 1.);
    canon = float(has(star, ${CANON}));
    float radius = max(size, .75 + canon), rays = smoothstep(3.3, 5.2, star.z) * smoothstep(1., 3., size);
    float reach = radius * (2. + 4.5 * min(view.w, 1.) + 1.5 * rays) + .5;
    float brightness = has(star, ${LIT}) ? 1. : 1. - .72 * dimming;
    if (has(star, ${LIT}) && radius < 2.) radius = mix(radius, 2., dimming), reach = radius * 6.;
    else brightness *= clamp(pow(size / 1.5, 1.2), mix(.5, .3, dark), 1.);
    look = vec4(radius, reach, brightness, rays);
    colour = colourOf(star);
    offset = corner() * reach;
    gl_Position = star.z == 0. ? NOWHERE : clip(project(star) + offset);
  }`,
  `${COMMON}
  in vec2 offset;
  flat in vec3 colour;
  flat in vec4 look;
  flat in float canon;
  out vec4 pixel;
  void main() {
    float radius = look.x, far = length(offset), d = far / radius, soft = .7 / screen.z;
    float fade = max(1. - far / look.y, 0.);
    vec2 axis = abs(offset);
    float thin = min(axis.x, axis.y) / (.45 + radius * .15 * fade * fade);
    float rays = look.w * exp(-thin * thin) * pow(fade, 1.6);
    float bloom = .24 * fade * fade * (3. - 2. * fade) * smoothstep(.6, 2.2, d) * min(view.w, 1.);
    if (dark > .5) {
      // The colour deepens away from a white-hot core.
      float halo = fade * fade * (.95 / (1. + .5 * d * d) + .13), disc = exp(-d * d * 1.1);
      float core = exp(-d * d * 3.2) * min(radius / 3., 1.);
      vec3 light = colour * colour * halo * 1.1 + colour * (.55 * disc + rays) + (.9 * core + .15 * rays) * look.z;
      light += aura.rgb * aura.a * bloom;
      pixel = vec4(min(light * look.z, 1.), 0);
    } else {
      float disc = 1. - smoothstep(radius * .75 - soft, radius * .75 + soft, far);
      pixel = vec4(colour, 1) * min(max(disc, 1.7 * rays * fade * fade) + fade * fade * .42 / (1. + .3 * d * d), 1.);
      pixel += (1. - pixel.a) * aura * bloom;
      pixel *= look.z;
    }
    // Canon's mark: a gold ring with four ticks.
    float orbit = radius * 1.5 + 2.6 * min(view.w + .3, 1.3);
    float ring = 1. - smoothstep(.55 - soft, .55 + soft, abs(far - orbit));
    float ticks = (1. - smoothstep(.7 - soft, .7 + soft, abs(axis.x - axis.y))) * step(orbit, far) * step(far, orbit * 1.38);
    pixel = mix(pixel, vec4(gold, 1) * look.z, canon * max(ring, ticks));
  }`,
];
