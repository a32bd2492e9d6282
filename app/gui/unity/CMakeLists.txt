target_sources(app_gui PRIVATE
    ExportDialog.cpp
    Importer.cpp
    ImportReviewDialog.cpp)
