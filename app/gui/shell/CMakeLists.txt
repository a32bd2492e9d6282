target_sources(app_gui PRIVATE
    FirstSteps.cpp Guide.cpp HelpMenu.cpp ManualDialog.cpp Menus.cpp Notices.cpp Preferences.cpp ShortcutSheet.cpp
    TabOrder.cpp ViewMenu.cpp WindowLayout.cpp)
