<TextureAtlas imagePath="art.png">
 <SubTexture name="walk0000" x="0" y="0" width="8" height="8" pivotX="4" pivotY="8"/>
 <SubTexture name="walk0001" x="8" y="0" width="6" height="8" rotated="true" frameX="-1" frameY="-2" frameWidth="10" frameHeight="10"/>
 <SubTexture name="hero_idle_down_1.png" x="16" y="16" width="16" height="16"/>
 <SubTexture name="dance" x="0" y="16" width="9" height="16"/>
</TextureAtlas>
