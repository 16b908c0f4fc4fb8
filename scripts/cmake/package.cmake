include(GNUInstallDirs)
install(TARGETS tiptoe)
install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
# Lua is linked in, so its notice goes with the program.
install(FILES /usr/share/doc/liblua5.4-dev/copyright TYPE DOC RENAME copyright.lua OPTIONAL)
install(DIRECTORY docs TYPE DOC)

# Only the .deb holds these, so `cmake --install` writes nothing outside its prefix.
set(debian ${PROJECT_SOURCE_DIR}/scripts/debian)
set(in_service COMPONENT service EXCLUDE_FROM_ALL)
install(FILES ${debian}/tiptoe.service DESTINATION /lib/systemd/system ${in_service})
install(FILES ${debian}/server.json DESTINATION /etc/tiptoe ${in_service})
install(DIRECTORY DESTINATION /etc/tiptoe/games ${in_service})
install(DIRECTORY DESTINATION /etc/tiptoe/maps ${in_service})
install(FILES ${debian}/environment DESTINATION /etc/default RENAME tiptoe
        PERMISSIONS OWNER_READ OWNER_WRITE ${in_service})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} tiptoe ALL /
                                 ${PROJECT_BINARY_DIR} tiptoe service /)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tiptoe authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Friends open a link and sneak past guards in their browsers. One program serves
the games, their client, an admin page and Prometheus metrics.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates, init-system-helpers")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${debian}/conffiles ${debian}/postinst ${debian}/prerm ${debian}/postrm)
include(CPack)
