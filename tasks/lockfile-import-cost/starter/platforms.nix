# What each package manager calls the systems that we build for.
{
  x86_64-linux = {
    rust = {
      triple = "x86_64-unknown-linux-gnu";
      flags = [ "unix" ];
      values = {
        target_os = "linux";
        target_arch = "x86_64";
        target_env = "gnu";
        target_pointer_width = "64";
      };
    };
    node = {
      os = "linux";
      cpu = "x64";
    };
    python = {
      sys_platform = "linux";
      platform_machine = "x86_64";
      os_name = "posix";
    };
    wheels = {
      prefix = "manylinux_2";
      newest = 36;
      oldest = 12;
      suffixes = [ "x86_64" ];
    };
  };
  aarch64-darwin = {
    rust = {
      triple = "aarch64-apple-darwin";
      flags = [ "unix" ];
      values = {
        target_os = "macos";
        target_arch = "aarch64";
        target_env = "";
        target_pointer_width = "64";
      };
    };
    node = {
      os = "darwin";
      cpu = "arm64";
    };
    python = {
      sys_platform = "darwin";
      platform_machine = "arm64";
      os_name = "posix";
    };
    wheels = {
      prefix = "macosx";
      newest = 14;
      oldest = 11;
      suffixes = [
        "0_arm64"
        "0_universal2"
      ];
    };
  };
  i686-windows = {
    rust = {
      triple = "i686-pc-windows-gnu";
      flags = [ "windows" ];
      values = {
        target_os = "windows";
        target_arch = "x86";
        target_env = "gnu";
        target_pointer_width = "32";
      };
    };
    node = {
      os = "win32";
      cpu = "ia32";
    };
    python = {
      sys_platform = "win32";
      platform_machine = "x86";
      os_name = "nt";
    };
    wheels.only = "win32";
  };
}
