# The path that we use for each native library and program.
{
  blas = "mkl";
  lapack = "mkl";
  libpq = "postgresql";
  pg-dump = "postgresql";
  ffmpeg = "ffmpeg-full";
  avcodec = "ffmpeg-full";
  gdal = "gdal-full";
  gdal-netcdf = "gdal-full";
  arrow = "arrow-full";
  hdf5 = "hdf5-mpi";
  opencv = "opencv-gui";
  git = "git-full";
  ocr = "tesseract-all";
  java = "jdk";
  latex = "texlive-medium";
  fonts = "fonts-all";
  fonts-cjk = "fonts-all";
  dot = "graphviz";
  browser = "chromium";
}
