// A browser loads no module from a disk, so this plain script says what to open instead.

const banner = document.getElementById("offline");
if (banner && location.protocol === "file:") {
  banner.textContent = "This copy needs a web host. From a disk, open cardinal.html instead.";
}
