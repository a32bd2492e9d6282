# The .deb that `./dev package` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME feelbench)
set(CPACK_PACKAGE_CONTACT "Feelbench <maintainers@feelbench.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for tuning how a game feels and how hard it is")
set(CPACK_PACKAGE_DESCRIPTION
"Play a game beside live editors for every parameter, see each run charted,
and take values from a Unity project and back. Human-like bots play thousands
of runs in seconds, and any run can be replayed.

The package has the window, feelbench, and the command line, feelbench-cli,
which needs no display.")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Naming the one component spares install_manifest.txt, which may be somebody's list for uninstalling.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FollowDebianPolicy.cmake)

# dpkg-shlibdeps finds what is linked, which includes the packages of Qt's X11 plug-in and of Qt 3D's renderer.
# These are loaded at run time. packaging/try-package shows that nothing else is.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    libqt6svg6 # the plug-ins that draw the icons
    libgl1-mesa-dri # OpenGL, even without a graphics card
    fonts-inter
    qt6-translations-l10n # Qt's own buttons and dialogs in Chinese
    "fonts-wqy-microhei | fonts-noto-cjk")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils) # to open folders and reports
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, sqlite3")

include(CPack)
