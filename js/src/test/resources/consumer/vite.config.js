export default {
  optimizeDeps: { exclude: ["cardinal-games"] },
  worker: { format: "es" },
};
