# The path that we use for each native library and program.
{
  blas = "openblas";
  lapack = "openblas";
  pg-dump = "postgresql-client";
  ffmpeg = "ffmpeg-headless";
  avcodec = "libavcodec";
  gdal = "gdal-science";
  gdal-netcdf = "gdal-science";
  arrow = "arrow-core";
  hdf5 = "hdf5-serial";
  opencv = "opencv-headless";
  git = "git-minimal";
  ocr = "tesseract-en";
  java = "jre-headless";
  latex = "texlive-small";
  fonts = "fonts-east";
  fonts-cjk = "fonts-east";
  dot = "graphviz-nox";
  browser = "chromium-headless";
}
