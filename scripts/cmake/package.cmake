include(GNUInstallDirs)
install(TARGETS tiptoe)
