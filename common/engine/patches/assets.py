"""Reading a texture or a model again, once its file has been saved."""


def forget_assets() -> None:
    """Both engines keep textures and models by name, and would never read a saved file again."""
    import ursina
    from panda3d.core import ModelPool, TexturePool

    TexturePool.release_all_textures()
    ModelPool.release_all_models()
    ursina.texture_importer.imported_textures.clear()
    ursina.mesh_importer.imported_meshes.clear()
