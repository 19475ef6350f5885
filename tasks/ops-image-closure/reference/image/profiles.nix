# The packages whose programs are in the image's bin.
pkgs: with pkgs; {
  capture = [
    scanbus
    pixel
    readtext
    stripes
  ];
  delivery = [
    folio
    postie
  ];
  frontDesk = [
    portal
    orator
  ];
  upkeep = [
    keepsafe
  ];
}
