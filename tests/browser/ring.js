// How many pixels differ between two screenshots by a contrast of at least 3:1.
async (screenshots) => {
  const linear = (byte) => (byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = [...data.subarray(pixel * 4, pixel * 4 + 3)].map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    });
  };
  const [before, after] = await Promise.all(screenshots.map(luminances));
  return before.filter((was, pixel) => Math.max(was / after[pixel], after[pixel] / was) >= 3)
    .length;
};
