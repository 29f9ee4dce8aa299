/** For x, y and z. Each is dark enough to carry white text. */
export const AXIS_COLORS: [string, string, string] = ['#d92d3a', '#1a8745', '#2f6feb'];
