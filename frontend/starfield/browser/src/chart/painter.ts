// Draws a scene with WebGL: as a layer of sigma's, or on a canvas of its own for a picture.
import { SIDE, nebulaOf } from "./nebula";
import { type Palette, colourOf, rgb } from "./palette";
import { type Scene, type View, magnification } from "./scene";
import { BACKDROP, CANON, FOCUS, LINES, LINES_FROM, LIT, ROW, STARS } from "./shaders";

// Sigma keeps its own textures bound to the first units.
const UNITS = { stars: 12, lines: 13, nebula: 14 };

export type Part = keyof typeof UNITS;

export class Painter {
  /** What has changed since it was last sent to the GPU. */
  readonly stale = new Set<Part>(["stars", "lines", "nebula"]);
  private programs: WebGLProgram[];
  private textures: Record<Part, WebGLTexture>;
  private quads: WebGLVertexArrayObject;
  private corners: WebGLBuffer;
  private capacity = 0;
  private frame = [0, 0, 1];

  constructor(
    private gl: WebGL2RenderingContext,
    private scene: Scene,
  ) {
    this.programs = [BACKDROP, LINES, STARS].map((sources) => this.compile(sources));
    this.textures = { stars: gl.createTexture(), lines: gl.createTexture(), nebula: gl.createTexture() };
    this.quads = gl.createVertexArray();
    this.corners = gl.createBuffer();
  }

  paint(view: View, pixelRatio: number, palette: Palette, dimming: number): void {
    const { gl, scene } = this;
    const counts = [1, view.scale > LINES_FROM ? scene.lines.length : 0, scene.stars.length];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.bindVertexArray(this.quads);
    this.reserve(Math.max(...counts));
    for (const part of ["stars", "lines", "nebula"] as const) {
      gl.activeTexture(gl.TEXTURE0 + UNITS[part]);
      gl.bindTexture(gl.TEXTURE_2D, this.textures[part]);
      if (this.stale.delete(part)) this.upload(part, palette);
    }
    gl.enable(gl.BLEND);
    // Light adds up on a dark sky; ink covers paper.
    const over = (step: number) => (palette.dark && step === 2 ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA);
    this.programs.forEach((program, step) => {
      const at = (name: string) => gl.getUniformLocation(program, name);
      gl.useProgram(program);
      gl.blendFunc(gl.ONE, over(step));
      for (const [part, unit] of Object.entries(UNITS)) gl.uniform1i(at(part), unit);
      gl.uniform4f(at("view"), view.x, view.y, view.scale, magnification(view.scale));
      gl.uniform3f(at("screen"), view.width, view.height, pixelRatio);
      gl.uniform1f(at("dark"), +palette.dark);
      gl.uniform1f(at("dimming"), dimming);
      const vectors = { paper: rgb(palette.bg), ink: rgb(palette.text), gold: rgb(palette.canon), frame: this.frame };
      for (const [name, value] of Object.entries(vectors)) gl.uniform3fv(at(name), value);
      gl.uniform4fv(at("aura"), palette.aura);
      gl.uniform3fv(at("colours"), palette.types.flat());
      gl.drawElements(gl.TRIANGLES, 6 * counts[step], gl.UNSIGNED_INT, 0);
    });
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
  }

  private compile(sources: string[]): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((kind, at) => {
      const shader = gl.createShader(kind)!;
      gl.shaderSource(shader, sources[at]);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error([gl.getProgramInfoLog(program), ...shaders.map((each) => gl.getShaderInfoLog(each))].join("\n"));
    }
    return program;
  }

  private reserve(quads: number): void {
    if (quads <= this.capacity) return;
    const { gl } = this;
    const order = [0, 1, 2, 2, 1, 3];
    this.capacity = quads + ROW;
    const corners = new Uint32Array(6 * this.capacity).map((_, at) => 4 * Math.floor(at / 6) + order[at % 6]);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.corners);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW);
  }

  private upload(part: Part, palette: Palette): void {
    const { gl, scene } = this;
    const filter = part === "nebula" ? gl.LINEAR : gl.NEAREST;
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter);
    for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
    if (part === "nebula") {
      const { pixels, frame } = nebulaOf(scene, palette);
      this.frame = frame;
      return gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, SIDE, SIDE, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
    const rows = Math.floor(scene[part].length / ROW) + 1;
    const data = new Float32Array(4 * ROW * rows);
    if (part === "lines") {
      scene.lines.forEach(({ from, to, dotted }, at) => data.set([from, to, +dotted], 4 * at));
    } else {
      scene.stars.forEach((star, at) => {
        if (!scene.shown[at]) return;
        data[4 * at] = star.x;
        data[4 * at + 1] = star.y;
        data[4 * at + 2] = scene.radius[at];
        data[4 * at + 3] =
          colourOf(star.type) + CANON * +star.canon + LIT * scene.lit[at] + FOCUS * +(at === scene.focus);
      });
    }
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, ROW, rows, 0, gl.RGBA, gl.FLOAT, data);
  }
}
