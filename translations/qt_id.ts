<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- The texts of Qt's own that can appear in Puzzle Lab. Kept by hand: lupdate does not see them. -->
<TS version="2.1" language="id">
<context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>Oke</translation></message>
    <message><source>&amp;No</source><translation>&amp;Tidak</translation></message>
    <message><source>&amp;Yes</source><translation>&amp;Ya</translation></message>
    <message><source>Help</source><translation>Bantuan</translation></message>
    <message><source>Open</source><translation>Buka</translation></message>
    <message><source>Save</source><translation>Simpan</translation></message>
    <message><source>Abort</source><translation>Hentikan</translation></message>
    <message><source>Apply</source><translation>Terapkan</translation></message>
    <message><source>Close</source><translation>Tutup</translation></message>
    <message><source>Reset</source><translation>Atur Ulang</translation></message>
    <message><source>Retry</source><translation>Coba Lagi</translation></message>
    <message><source>Restore Defaults</source><translation>Kembalikan Bawaan</translation></message>
    <message><source>Cancel</source><translation>Batal</translation></message>
    <message><source>Ignore</source><translation>Abaikan</translation></message>
    <message><source>N&amp;o to All</source><translation>T&amp;idak untuk Semua</translation></message>
    <message><source>Save All</source><translation>Simpan Semua</translation></message>
    <message><source>Discard</source><translation>Buang</translation></message>
    <message><source>Yes to &amp;All</source><translation>Ya untuk &amp;Semua</translation></message>
    <message><source>Don't Save</source><translation>Jangan Simpan</translation></message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message><source>&amp;OK</source><translation>&amp;Oke</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Simpan</translation></message>
    <message><source>&amp;Close</source><translation>&amp;Tutup</translation></message>
    <message><source>Close without Saving</source><translation>Buang</translation></message>
    <message><source>&amp;Cancel</source><translation>&amp;Batal</translation></message>
</context>
<context>
    <name>QDialogButtonBox</name>
    <message><source>OK</source><translation>Oke</translation></message>
</context>
<context>
    <name>QMessageBox</name>
    <message><source>Show Details...</source><translation>Tampilkan Rincian…</translation></message>
    <message><source>Hide Details...</source><translation>Sembunyikan Rincian…</translation></message>
</context>
<context>
    <name>QProgressDialog</name>
    <message><source>Cancel</source><translation>Batal</translation></message>
</context>
<context>
    <name>QInputDialog</name>
    <message><source>Enter a value:</source><translation>Masukkan nilai:</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>Cu&amp;t</source><translation>Po&amp;tong</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Salin</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Ulangi</translation></message>
    <message><source>&amp;Undo</source><translation>U&amp;rungkan</translation></message>
    <message><source>&amp;Paste</source><translation>Tem&amp;pel</translation></message>
    <message><source>Delete</source><translation>Hapus</translation></message>
    <message><source>Select All</source><translation>Pilih Semua</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>Cu&amp;t</source><translation>Po&amp;tong</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Salin</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Ulangi</translation></message>
    <message><source>&amp;Undo</source><translation>U&amp;rungkan</translation></message>
    <message><source>&amp;Paste</source><translation>Tem&amp;pel</translation></message>
    <message><source>Delete</source><translation>Hapus</translation></message>
    <message><source>Select All</source><translation>Pilih Semua</translation></message>
    <message><source>Copy &amp;Link Location</source><translation>Salin &amp;Alamat Tautan</translation></message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message><source>Step &amp;down</source><translation>&amp;Turunkan</translation></message>
    <message><source>&amp;Step up</source><translation>&amp;Naikkan</translation></message>
    <message><source>&amp;Select All</source><translation>Pilih &amp;Semua</translation></message>
</context>
<context>
    <name>QScrollBar</name>
    <message><source>Top</source><translation>Paling atas</translation></message>
    <message><source>Bottom</source><translation>Paling bawah</translation></message>
    <message><source>Left edge</source><translation>Paling kiri</translation></message>
    <message><source>Right edge</source><translation>Paling kanan</translation></message>
    <message><source>Scroll here</source><translation>Gulir ke sini</translation></message>
    <message><source>Scroll down</source><translation>Gulir ke bawah</translation></message>
    <message><source>Scroll up</source><translation>Gulir ke atas</translation></message>
    <message><source>Scroll left</source><translation>Gulir ke kiri</translation></message>
    <message><source>Scroll right</source><translation>Gulir ke kanan</translation></message>
    <message><source>Page up</source><translation>Sehalaman ke atas</translation></message>
    <message><source>Page down</source><translation>Sehalaman ke bawah</translation></message>
    <message><source>Page left</source><translation>Sehalaman ke kiri</translation></message>
    <message><source>Page right</source><translation>Sehalaman ke kanan</translation></message>
</context>
<context>
    <name>QTabBar</name>
    <message><source>Scroll Left</source><translation>Gulir ke Kiri</translation></message>
    <message><source>Scroll Right</source><translation>Gulir ke Kanan</translation></message>
</context>
<context>
    <name>QUndoGroup</name>
    <message><source>Redo</source><translation>Ulangi</translation></message>
    <message><source>Undo</source><translation>Urungkan</translation></message>
    <message><source>Redo %1</source><translation>Ulangi %1</translation></message>
    <message><source>Undo %1</source><translation>Urungkan %1</translation></message>
</context>
<context>
    <name>QComboBox</name>
    <message><source>Open the combo box selection popup</source><translation>Buka daftar pilihan</translation></message>
</context>
<context>
    <name>QFileDialog</name>
    <message><source>Back</source><translation>Kembali</translation></message>
    <message><source>Forward</source><translation>Maju</translation></message>
    <message><source>Go back</source><translation>Kembali</translation></message>
    <message><source>Go forward</source><translation>Maju</translation></message>
    <message><source>Open</source><translation>Buka</translation></message>
    <message><source>&amp;Open</source><translation>&amp;Buka</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Simpan</translation></message>
    <message><source>Save As</source><translation>Simpan Sebagai</translation></message>
    <message><source>&amp;Choose</source><translation>&amp;Pilih</translation></message>
    <message><source>Files</source><translation>Berkas</translation></message>
    <message><source>Directories</source><translation>Folder</translation></message>
    <message><source>Directory:</source><translation>Folder:</translation></message>
    <message><source>Show </source><translation>Tampilkan </translation></message>
    <message><source>Show &amp;hidden files</source><translation>Tampilkan berkas &amp;tersembunyi</translation></message>
    <message><source>'%1' is write protected.
Do you want to delete it anyway?</source><translation>'%1' dilindungi dari penulisan.
Tetap hapus?</translation></message>
    <message><source>Are you sure you want to delete '%1'?</source><translation>Hapus '%1'?</translation></message>
    <message><source>List of places and bookmarks</source><translation>Daftar tempat dan markah</translation></message>
    <message><source>File &amp;name:</source><translation>&amp;Nama berkas:</translation></message>
    <message><source>Files of type:</source><translation>Jenis berkas:</translation></message>
    <message><source>Files of &amp;type:</source><translation>&amp;Jenis berkas:</translation></message>
    <message><source>Look in:</source><translation>Cari di:</translation></message>
    <message><source>&amp;Look in:</source><translation>&amp;Cari di:</translation></message>
    <message><source>Delete</source><translation>Hapus</translation></message>
    <message><source>&amp;Delete</source><translation>&amp;Hapus</translation></message>
    <message><source>Remove</source><translation>Buang</translation></message>
    <message><source>&amp;Rename</source><translation>&amp;Ganti Nama</translation></message>
    <message><source>New Folder</source><translation>Folder Baru</translation></message>
    <message><source>&amp;New Folder</source><translation>&amp;Folder Baru</translation></message>
    <message><source>Create New Folder</source><translation>Buat Folder Baru</translation></message>
    <message><source>Create a New Folder</source><translation>Buat folder baru</translation></message>
    <message><source>Parent Directory</source><translation>Folder Induk</translation></message>
    <message><source>Go to the parent directory</source><translation>Naik ke folder induk</translation></message>
    <message><source>Find Directory</source><translation>Cari Folder</translation></message>
    <message><source>Sidebar</source><translation>Panel samping</translation></message>
    <message><source>List View</source><translation>Tampilan Daftar</translation></message>
    <message><source>Detail View</source><translation>Tampilan Rinci</translation></message>
    <message><source>Change to list view mode</source><translation>Beralih ke tampilan daftar</translation></message>
    <message><source>Change to detail view mode</source><translation>Beralih ke tampilan rinci</translation></message>
    <message><source>All files (*)</source><translation>Semua berkas (*)</translation></message>
    <message><source>All Files (*)</source><translation>Semua Berkas (*)</translation></message>
    <message><source>Recent Places</source><translation>Tempat Terakhir</translation></message>
    <message><source>Could not delete directory.</source><translation>Folder tidak dapat dihapus.</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>%1 sudah ada.
Timpa berkas itu?</translation></message>
    <message><source>%1
Directory not found.
Please verify the correct directory name was given.</source><translation>%1
Folder tidak ditemukan.
Periksa namanya.</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>%1
Berkas tidak ditemukan.
Periksa namanya.</translation></message>
    <message><source>%1 File</source><translation>Berkas %1</translation></message>
    <message><source>File</source><translation>Berkas</translation></message>
    <message><source>Drive</source><translation>Kandar</translation></message>
    <message><source>Folder</source><translation>Folder</translation></message>
    <message><source>Unknown</source><translation>Tidak dikenal</translation></message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>File</source><translation>Berkas</translation></message>
    <message><source>%1 File</source><translation>Berkas %1</translation></message>
    <message><source>Alias</source><translation>Alias</translation></message>
    <message><source>Drive</source><translation>Kandar</translation></message>
    <message><source>File Folder</source><translation>Folder Berkas</translation></message>
    <message><source>Folder</source><translation>Folder</translation></message>
    <message><source>Unknown</source><translation>Tidak dikenal</translation></message>
    <message><source>Shortcut</source><translation>Pintasan</translation></message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message><source>Kind</source><translation>Jenis</translation></message>
    <message><source>Name</source><translation>Nama</translation></message>
    <message><source>Size</source><translation>Ukuran</translation></message>
    <message><source>Type</source><translation>Jenis</translation></message>
    <message><source>My Computer</source><translation>Komputer Saya</translation></message>
    <message><source>Computer</source><translation>Komputer</translation></message>
    <message><source>Date Modified</source><translation>Tanggal Diubah</translation></message>
</context>
<context>
    <name>QColorDialog</name>
    <message><source>&amp;Red:</source><translation>&amp;Merah:</translation></message>
    <message><source>&amp;Green:</source><translation>&amp;Hijau:</translation></message>
    <message><source>Bl&amp;ue:</source><translation>&amp;Biru:</translation></message>
    <message><source>Hu&amp;e:</source><translation>&amp;Rona:</translation></message>
    <message><source>&amp;Sat:</source><translation>&amp;Saturasi:</translation></message>
    <message><source>&amp;Val:</source><translation>&amp;Nilai:</translation></message>
    <message><source>&amp;HTML:</source><translation>HTM&amp;L:</translation></message>
    <message><source>A&amp;lpha channel:</source><translation>Kanal al&amp;fa:</translation></message>
    <message><source>Select Color</source><translation>Pilih Warna</translation></message>
    <message><source>&amp;Add to Custom Colors</source><translation>&amp;Tambahkan ke Warna Sendiri</translation></message>
    <message><source>&amp;Pick Screen Color</source><translation>&amp;Ambil Warna dari Layar</translation></message>
    <message><source>Cursor at %1, %2
Press ESC to cancel</source><translation>Kursor di %1, %2
Tekan Esc untuk batal</translation></message>
    <message><source>&amp;Basic colors</source><translation>Warna &amp;dasar</translation></message>
    <message><source>&amp;Custom colors</source><translation>Warna s&amp;endiri</translation></message>
</context>
<context>
    <name>QAccessibleActionInterface</name>
    <message><source>Press</source><translation>Tekan</translation></message>
    <message><source>Triggers the action</source><translation>Menjalankan tindakan</translation></message>
    <message><source>Increase</source><translation>Naikkan</translation></message>
    <message><source>Increase the value</source><translation>Menaikkan nilai</translation></message>
    <message><source>Decrease</source><translation>Turunkan</translation></message>
    <message><source>Decrease the value</source><translation>Menurunkan nilai</translation></message>
    <message><source>Toggle</source><translation>Alihkan</translation></message>
    <message><source>Toggles the state</source><translation>Mengalihkan keadaan</translation></message>
    <message><source>SetFocus</source><translation>Beri Fokus</translation></message>
    <message><source>Sets the focus</source><translation>Memberi fokus</translation></message>
    <message><source>ShowMenu</source><translation>Tampilkan Menu</translation></message>
    <message><source>Shows the menu</source><translation>Menampilkan menu</translation></message>
</context>
<context>
    <name>QJsonParseError</name>
    <message><source>invalid UTF8 string</source><translation>teks UTF-8 tidak sah</translation></message>
    <message><source>unterminated array</source><translation>larik tidak ditutup</translation></message>
    <message><source>unterminated object</source><translation>objek tidak ditutup</translation></message>
    <message><source>unterminated string</source><translation>teks tidak ditutup</translation></message>
    <message><source>garbage at the end of the document</source><translation>ada sisa di akhir dokumen</translation></message>
    <message><source>invalid termination by number</source><translation>terputus di tengah angka</translation></message>
    <message><source>missing value separator</source><translation>pemisah nilai tidak ada</translation></message>
    <message><source>missing name separator</source><translation>pemisah nama tidak ada</translation></message>
    <message><source>illegal number</source><translation>angka tidak sah</translation></message>
    <message><source>illegal value</source><translation>nilai tidak sah</translation></message>
    <message><source>invalid escape sequence</source><translation>urutan escape tidak sah</translation></message>
    <message><source>too large document</source><translation>dokumen terlalu besar</translation></message>
    <message><source>too deeply nested document</source><translation>dokumen bersarang terlalu dalam</translation></message>
    <message><source>object is missing after a comma</source><translation>tidak ada objek sesudah koma</translation></message>
</context>
<context>
    <name>QSaveFile</name>
    <message><source>Filename refers to a directory</source><translation>Nama itu adalah nama folder</translation></message>
    <message><source>Existing file %1 is not writable</source><translation>Berkas %1 yang sudah ada tidak dapat ditulisi</translation></message>
    <message><source>Writing canceled by application</source><translation>Penulisan dibatalkan</translation></message>
</context>
<context>
    <name>QIODevice</name>
    <message><source>No such file or directory</source><translation>Berkas atau folder itu tidak ada</translation></message>
    <message><source>Permission denied</source><translation>Tidak ada izin</translation></message>
    <message><source>Operation not permitted</source><translation>Tindakan tidak diizinkan</translation></message>
    <message><source>file to open is a directory</source><translation>yang hendak dibuka adalah folder</translation></message>
    <message><source>Is a directory</source><translation>Itu adalah folder</translation></message>
    <message><source>Not a directory</source><translation>Itu bukan folder</translation></message>
    <message><source>No space left on device</source><translation>Disk penuh</translation></message>
    <message><source>Disk quota exceeded</source><translation>Kuota disk habis</translation></message>
    <message><source>Read-only file system</source><translation>Disk hanya dapat dibaca</translation></message>
    <message><source>File too large</source><translation>Berkas terlalu besar</translation></message>
    <message><source>File name too long</source><translation>Nama berkas terlalu panjang</translation></message>
    <message><source>Input/output error</source><translation>Galat masukan/keluaran</translation></message>
    <message><source>Broken pipe</source><translation>Pipa terputus</translation></message>
    <message><source>Unknown error</source><translation>Galat tak dikenal</translation></message>
    <message><source>Too many open files</source><translation>Terlalu banyak berkas terbuka</translation></message>
</context>
<context>
    <name>QImageWriter</name>
    <message><source>Unknown error</source><translation>Galat tak dikenal</translation></message>
</context>
</TS>
