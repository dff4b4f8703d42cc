# The colours of every sprite, and of the ground. Each row runs from shade to light. See docs/art.md.
version: 1
colours: {
  ink: "#2b2140", night: "#1d2147", dusk: "#3f3d78", violet: "#7561a8", mist: "#aab4dc",
  pine: "#1f4f52", fern: "#2f735c", moss: "#559a60", lime: "#a0c870",
  deep: "#214d7a", sea: "#3884a6", foam: "#c2e8e2",
  bark: "#5c3b3e", wood: "#96603f", tan: "#d1965e", sand: "#edd29c",
  slate: "#505a7a", stone: "#8691ab", silver: "#c8cedc",
  wine: "#922f4c", red: "#dc5040", ember: "#f38d3b", gold: "#ffca50", cream: "#fff3d2",
  rose: "#ef94a2", skin: "#f7c59c",
}
