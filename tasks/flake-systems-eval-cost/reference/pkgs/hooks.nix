# Setup hooks. A tool names its hook, which lists a folder of every library in each of its variables.
{
  pkg-config.PKG_CONFIG_PATH = "pkgconfig";
  cmake = {
    CMAKE_PREFIX_PATH = "cmake";
    CMAKE_LIBRARY_PATH = "lib";
  };
  autoconf.ACLOCAL_PATH = "aclocal";
  protobuf.PROTO_PATH = "proto";
}
